"""Two nodes' hubs in one event loop, so that both are sure to judge the same version before either stores."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from okey101.rules.moves import Discard
from okey101.rules.refusal import Refusal
from okey101.server.hub import Hub
from okey101.server.scheduler import if_still_due
from okey101.storage.database import Database
from okey101.tables import clock, playing, presence, seating
from okey101.tables.commands import NewTable
from okey101.tables.settings import Settings
from tests.databases import stored_table
from tests.seated import FRESH_HAND
from tests.staged_tables import staged_table


@pytest.fixture
async def race(database):
    """Gives each node's version or refusal, and the table as it is stored afterwards."""

    async def run(make, *changes, ids=("one", "other")):
        code = await hubs[0].create(make)
        lives = [await hub.open(code) for hub in hubs]
        racing = [
            hub.change(live, change, command, self_guarding=True)
            for hub, live, change, command in zip(hubs, lives, changes, ids, strict=True)
        ]
        outcomes = await asyncio.gather(*racing, return_exceptions=True)
        table, version = stored_table(database, code)
        assert version == 2
        assert lives[0].state == lives[1].state == table
        return [each.code if isinstance(each, Refusal) else each for each in outcomes], table

    async with AsyncExitStack() as stack:
        hubs = [Hub(Database(database), GAME) for _ in range(2)]
        for hub in hubs:
            stack.push_async_callback(hub.database.close)
        yield run


def in_play(code):
    table, _ = staged_table(FRESH_HAND, "ABCD", Settings(clock=30), code)
    return presence.connected(table, "node", {table.room.seats[0].person}, now=0.0)


def discarding(tile):
    return lambda table: playing.play(table, 0, 1, [Discard(0, tile)], now=1.0)


def timing_out(table):
    return if_still_due(table, clock.due(in_play("ANY")))


async def test_of_two_moves_for_one_turn_one_is_made(race):
    tiles = FRESH_HAND.racks[0][0], FRESH_HAND.racks[0][-1]
    outcomes, table = await race(in_play, *map(discarding, tiles))
    assert set(outcomes) == {2, "stale"}
    assert table.hand.board.moves == (Discard(0, tiles[outcomes.index(2)]),)


async def test_one_move_sent_to_both_is_made_once_and_both_say_so(race):
    move = discarding(FRESH_HAND.racks[0][0])
    outcomes, table = await race(in_play, move, move, ids=("same", "same"))
    assert (outcomes, len(table.hand.board.moves)) == ([2, 2], 1)


async def test_of_two_people_for_one_seat_one_sits(race):
    names = "Ayşe", "Can"
    sitting = [lambda table, name=name: seating.sit(table, name, 1, name, now=1.0) for name in names]
    outcomes, table = await race(lambda code: seating.new_table(code, "host", NewTable("Ev"), 0.0), *sitting)
    assert set(outcomes) == {2, "seat_taken"}
    assert table.room.seats[1].name == names[outcomes.index(2)]


async def test_a_timeout_that_both_find_counts_once(race):
    _, table = await race(in_play, timing_out, timing_out, ids=(None, None))
    assert (table.timed_out, table.room.seats[0].timeouts, table.room.seats[0].stand_in) == (True, 1, False)
