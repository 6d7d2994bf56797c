"""Several commands that wait at one table are stored in one commit."""

import asyncio

import pytest

from okey101.results.store import ResultStore
from okey101.rules.refusal import Refusal
from okey101.server.clock import Clock
from okey101.server.config import Config
from okey101.server.live import Request
from okey101.server.services import Services
from okey101.storage.database import Database
from okey101.tables import playing
from okey101.tables.commands import Chat
from okey101.tables.kind import TABLE
from okey101.tables.routes import stored_tables
from okey101.tables.settings import Settings
from okey101.tables.state import with_room
from tests.databases import stored_table
from tests.ended_matches import dealt, played_out
from tests.staged_tables import staged_table

MOVES = played_out(dealt(1)).board.moves


@pytest.fixture
async def send(database, workers):
    """Submits requests in one turn of the loop. Gives their answers, and the versions that were shown."""
    services = Services(Config(), Database(database), workers, Clock())
    hub = services.add_kind(stored_tables(ResultStore(services.clock), services.clock))
    live = await hub.open(await hub.create(lambda code: staged_table(dealt(1), "ABCD", Settings(), code)[0]))
    shown = []
    hub.on_change.append(lambda live, _: shown.append(live.version))

    async def submit(*requests):
        shown.clear()
        answers = [asyncio.get_running_loop().create_future() for _ in requests]
        for (apply, *rest), answer in zip(requests, answers, strict=True):
            hub.submit(live, Request(apply, answer.set_result, *rest))
        results = await asyncio.gather(*answers)
        assert stored_table(database, live.code) == (live.state, live.version)
        return [each.code if isinstance(each, Refusal) else each for each in results], shown

    yield submit
    await services.close()


def move(number):
    made = MOVES[number]
    return lambda table, now: playing.play(table, made.seat, number + 1, [made], now), f"move {number}"


def chat(key):
    return (
        lambda table, now: TABLE.apply(table, table.room.seats[0].person, Chat(key, "selam"), now),
        key,
        True,
    )


async def test_each_gets_its_own_version_and_the_last_is_shown(send):
    assert await send(move(0), move(1), move(2)) == ([2, 3, 4], [4])


async def test_one_that_is_refused_does_not_stop_the_others(send):
    assert await send(move(0), move(5), move(1)) == ([2, "stale", 3], [3])


async def test_a_move_sent_twice_gets_its_first_answer_twice(send):
    assert await send(move(0), move(0), move(1)) == ([2, 2, 3], [3])


async def test_a_line_of_chat_is_said_once_wherever_its_repeat_stands(send):
    assert (await send(chat("a"), chat("a"), move(0)))[0] == [2, 2, 3]
    assert (await send(move(1), chat("a"), chat("b")))[0] == [4, 2, 5]


async def test_the_end_of_a_hand_is_shown_before_anything_follows_it(send):
    def rematch(table, _):
        return with_room(table, rematch="ABCDEF")

    end = len(MOVES) + 1
    answers, shown = await send(*map(move, range(len(MOVES))), (rematch,))
    assert (answers, shown) == (list(range(2, end + 2)), [end, end + 1])
