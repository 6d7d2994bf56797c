"""Who moves for the expert while its search is loading or swamped. The workers are real."""

import asyncio
import time
from contextlib import closing

import pytest

from okey101 import bots, make_bot
from okey101.jobs import needs
from okey101.jobs.workers import Workers
from okey101.server.background import Background
from okey101.tables import commands, computing
from okey101.tables.serving.bots import LONGEST_SEARCH_QUEUE, Bots
from okey101.tables.standings import seat_view
from tests.tables.scene import Scene


def telling_position():
    """A table where an expert is on turn, and its heuristic and `greedy` would move differently."""
    while True:
        scene = Scene()
        for seat in (1, 2, 3):
            scene.do("A", commands.SetSeat, seat, "expert")
        scene.deal()
        seen = seat_view(scene.table, scene.on_turn)
        by_heuristic, by_greedy = make_bot("expert", effort=0).move(seen), make_bot("greedy").move(seen)
        if scene.on_turn != 0 and by_heuristic != by_greedy:
            return scene.table, by_heuristic, by_greedy


@pytest.mark.parametrize("is_on_disk", [True, False])
async def test_a_swamped_expert_plays_by_its_heuristic_unless_that_would_have_to_compile(
    is_on_disk, monkeypatch
):
    bots.warm_up_search()
    if not is_on_disk:
        monkeypatch.setattr(computing, "search_is_on_disk", bool)
    table, by_heuristic, by_greedy = telling_position()
    with closing(Workers()) as workers:
        movers = Bots(workers, background := Background())
        assert await movers.move(table) == by_greedy
        await workers.search.load(needs.search)
        await workers.quick.load(needs.solver)  # After what the first move began there.

        for _ in range(LONGEST_SEARCH_QUEUE):
            background.start(workers.search.call(time.sleep, 15))
        await asyncio.sleep(0)
        assert await movers.move(table) == (by_heuristic if is_on_disk else by_greedy)
        assert workers.search.queued == LONGEST_SEARCH_QUEUE
        await background.stop()
