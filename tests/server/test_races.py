"""Two nodes' hubs in one event loop, so that both are sure to judge the same version before either stores."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from okey101.live.kind import if_still_due
from okey101.results.store import ResultStore
from okey101.rules.moves import Discard
from okey101.rules.refusal import Refusal
from okey101.server.clock import Clock
from okey101.server.config import Config
from okey101.server.live import Request
from okey101.server.services import Services
from okey101.storage.database import Database
from okey101.tables import clock, playing, presence, seating
from okey101.tables.commands import Chat, NewTable
from okey101.tables.kind import TABLE
from okey101.tables.routes import stored_tables
from okey101.tables.settings import Settings
from tests.databases import stored_table
from tests.seated import FRESH_HAND
from tests.staged_tables import staged_table


@pytest.fixture
async def race(database, workers):
    """Gives each node's version or refusal, and the table as it is stored afterwards."""

    async def run(make, *changes, ids=("one", "other"), idempotent=True):
        code = await hubs[0].create(make)
        lives = [await hub.open(code) for hub in hubs]
        racing = [asyncio.get_running_loop().create_future() for _ in hubs]
        for hub, live, change, key, answer in zip(hubs, lives, changes, ids, racing, strict=True):
            hub.submit(live, Request(change, answer.set_result, key, not idempotent))
        outcomes = await asyncio.gather(*racing)
        table, version = stored_table(database, code)
        assert version == 2
        assert lives[0].state == lives[1].state == table
        return [each.code if isinstance(each, Refusal) else each for each in outcomes], table

    async with AsyncExitStack() as stack:
        nodes = [Services(Config(), Database(database), workers, Clock()) for _ in range(2)]
        hubs = [node.add_kind(stored_tables(ResultStore(node.clock), node.clock)) for node in nodes]
        for node, hub in zip(nodes, hubs, strict=True):
            # The staged clocks ran out long ago, so the winner's timer would be a third writer.
            hub.on_commit.clear()
            stack.push_async_callback(node.close)
        yield run


def in_play(code):
    table, _ = staged_table(FRESH_HAND, "ABCD", Settings(clock=30), code)
    return presence.connected(table, "node", {table.room.seats[0].person: presence.Arrival()}, now=0.0)


def discarding(tile):
    return lambda table, _: playing.play(table, 0, 1, [Discard(0, tile)], now=1.0)


def timing_out(table, now):
    return if_still_due(TABLE, clock.due(in_play("ANY")), table, now)


async def test_of_two_moves_for_one_turn_one_is_made(race):
    tiles = FRESH_HAND.racks[0][0], FRESH_HAND.racks[0][-1]
    outcomes, table = await race(in_play, *map(discarding, tiles))
    assert set(outcomes) == {2, "stale"}
    assert table.hand.board.moves == (Discard(0, tiles[outcomes.index(2)]),)


async def test_one_move_sent_to_both_is_made_once_and_both_say_so(race):
    move = discarding(FRESH_HAND.racks[0][0])
    outcomes, table = await race(in_play, move, move, ids=("same", "same"))
    assert (outcomes, len(table.hand.board.moves)) == ([2, 2], 1)


async def test_one_line_of_chat_sent_to_both_is_said_once(race):
    def chat(table, now):
        return TABLE.apply(table, table.room.seats[0].person, Chat("same", "merhaba"), now)

    outcomes, table = await race(in_play, chat, chat, ids=("same", "same"), idempotent=False)
    assert (outcomes, len(table.room.chat)) == ([2, 2], 1)


async def test_of_two_people_for_one_seat_one_sits(race):
    names = "Ayşe", "Can"
    sitting = [lambda table, _, name=name: seating.sit(table, name, 1, name, now=1.0) for name in names]
    outcomes, table = await race(lambda code: seating.new_table(code, "host", NewTable("Ev"), 0.0), *sitting)
    assert set(outcomes) == {2, "seat_taken"}
    assert table.room.seats[1].name == names[outcomes.index(2)]


async def test_a_timeout_that_both_find_counts_once(race):
    _, table = await race(in_play, timing_out, timing_out, ids=(None, None))
    assert (table.timed_out, table.room.seats[0].timeouts, table.room.seats[0].stand_in) == (True, 1, False)
