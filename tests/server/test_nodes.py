"""Two nodes on one database. On SQLite they have no wake-ups, so polling alone has to carry them."""

import asyncio
import signal
import time

import pytest
from aiohttp import WSCloseCode

from okey101.rules.moves import Discard
from okey101.server.live import listing_of
from okey101.storage import heartbeats, journal
from okey101.storage.journal import Change, Step
from okey101.tables import playing
from okey101.tables.kind import TABLE
from tests.databases import eventually, stored_table, transaction, wind_clock
from tests.pads.entries import create_pad, example, open_pad
from tests.seated import back, discard, moves_made, seated
from tests.servers import Server, ThreadServer

SOONER_THAN_ANY_CLOCK = 45
"""With more patience, a test could pass by the ordinary timer of a 90 s clock, or of a minute's absence."""


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory, workers):
    with ThreadServer(tmp_path_factory.mktemp("server"), workers, new_database()) as running:
        yield running


@pytest.fixture(scope="module")
def second(server, tmp_path_factory, workers):
    with ThreadServer(tmp_path_factory.mktemp("second"), workers, server.database) as running:
        yield running


@pytest.fixture
def doomed(server, tmp_path):
    with Server(tmp_path, database=server.database) as running:
        yield running


async def test_players_on_different_nodes_see_each_others_moves_and_chat(server, second, guests):
    here, there = await seated(guests, [server, second])
    await here.do("play", **discard(here))
    await there.until(lambda: "draw" in there.can)
    await there.move("draw")
    await there.do("chat", phrase="tea")
    await here.until(lambda: here.room["chat"])
    assert (here.state["board"], here.room) == (there.state["board"], there.room)
    assert moves_made(here) == 2


async def test_a_pad_is_watched_and_kept_from_any_node(server, second, guests):
    code, token = create_pad(server)
    keeper, watcher = await open_pad(guests, server, code, token), await open_pad(guests, second, code)
    written = await keeper.do("write_hand", id="first", hand=1, entries=example())
    await watcher.until(lambda: watcher.state["pad"]["totals"] == [-101, 24, 10, 202])
    moved = await open_pad(guests, second, code, token)
    assert await moved.do("write_hand", id="first", hand=1, entries=example()) == written


async def test_one_player_on_two_nodes_makes_one_move(server, second, guests):
    (phone,) = await seated(guests, [server])
    laptop = await back(guests, second, phone)
    plays = phone.request("play", **discard(phone, 0)), laptop.request("play", **discard(laptop, -1))
    assert sorted(reply.get("error", "done") for reply in await asyncio.gather(*plays)) == ["done", "stale"]
    assert moves_made(phone) == moves_made(laptop) == 1


async def test_two_guests_on_two_nodes_get_one_seat(server, second, guests):
    code = (await guests.host(server)).room["code"]
    rivals = [await guests.join(node, code) for node in (server, second)]
    replies = await asyncio.gather(*(rival.request("sit", seat=1, name="Can") for rival in rivals))
    assert sorted(reply.get("error", "done") for reply in replies) == ["done", "seat_taken"]
    assert sum(rival.state["you"] is not None for rival in rivals) == 1


async def test_who_sits_through_one_node_is_present_on_the_other_too(server, second, guests):
    code = (await guests.host(server)).room["code"]
    phone = await guests.join(server, code)
    laptop = await back(guests, second, phone)
    await phone.do("sit", seat=1, name="Can")
    await laptop.until(lambda: laptop.state["you"])
    await eventually(lambda: len(stored_table(server.database, code)[0].room.seats[1].nodes) == 2)


async def test_a_clock_with_no_timer_on_any_node_runs_out_once(server, second, guests):
    late, waiting = await seated(guests, [server, second], clock=90)
    wind_clock(server.database, late.room["code"], 91)
    await waiting.until(lambda: waiting.can, SOONER_THAN_ANY_CLOCK)
    table, _ = stored_table(server.database, late.room["code"])
    assert (table.hand.board.turn, table.room.seats[0].timeouts) == (1, 1)


async def test_a_dead_nodes_bot_turn_is_taken_over(server, guests):
    """Only a sweep can do it: a node set the timer and died, and had no player whose absence would show."""
    (person,) = await seated(guests, [server], ["A", None, None, None])
    table, version = stored_table(server.database, person.room["code"])
    moved = playing.advance(table, [Discard(0, table.hand.racks[0][0])], time.time())
    change = Change(
        table.room.code, version + 1, [Step(None, TABLE.event(table, moved))], None, listing_of(TABLE, moved)
    )
    with transaction(server.database) as connection:
        assert journal.append(connection, [change])
    await person.until(lambda: moves_made(person) > 1, SOONER_THAN_ANY_CLOCK)


async def test_the_bots_play_on_when_the_node_of_the_last_move_is_killed(server, doomed, guests):
    mover, next_person = await seated(guests, [doomed, server], ["A", None, "C", "D"], pace="fast")
    await mover.do("play", **discard(mover))
    doomed.stop(kill=True)
    await next_person.until(lambda: next_person.can, SOONER_THAN_ANY_CLOCK)
    await next_person.until(lambda: not next_person.room["seats"][0]["online"], SOONER_THAN_ANY_CLOCK)
    assert next_person.state["board"]["turn"] == 2


async def test_a_player_whose_node_dies_gets_a_new_clock_that_another_node_keeps(server, doomed, guests):
    cut_off, waiting = await seated(guests, [doomed, server], clock=90)
    doomed.stop(kill=True)
    died_at = time.time()
    await waiting.until(lambda: not waiting.room["seats"][0]["online"])
    assert (moves_made(waiting), waiting.state["deadline"] >= died_at + 90) == (0, True)
    wind_clock(server.database, cut_off.room["code"], 91)
    await waiting.until(lambda: waiting.can, SOONER_THAN_ANY_CLOCK)


async def test_a_node_that_slept_has_its_players_back_when_it_wakes(server, doomed, guests):
    sleeper, waiting = await seated(guests, [doomed, server])
    # With the write lock in hand, so that the node is not put to sleep holding SQLite's.
    with transaction(server.database) as connection:
        heartbeats.forget(connection, "nobody")
        doomed.process.send_signal(signal.SIGSTOP)
    try:
        await waiting.until(lambda: not waiting.room["seats"][0]["online"])
    finally:
        doomed.process.send_signal(signal.SIGCONT)
    await waiting.until(lambda: waiting.room["seats"][0]["online"])
    await sleeper.do("play", **discard(sleeper))


async def test_a_node_that_is_told_to_stop_hands_its_players_on(server, doomed, guests):
    player, _ = await seated(guests, [doomed, server], clock=90)
    watcher = await open_pad(guests, doomed, create_pad(server)[0])
    (node,) = stored_table(server.database, player.room["code"])[0].room.seats[0].nodes
    deadline = player.state["deadline"]

    assert await asyncio.to_thread(doomed.stop) == 0
    for client in (player, watcher):
        await client.reader
        assert client.websocket.close_code == WSCloseCode.SERVICE_RESTART
    with transaction(server.database) as connection:
        assert node not in heartbeats.silences(connection)

    moved = await back(guests, server, player)
    await moved.until(lambda: moved.state["deadline"] > deadline)
    await moved.do("play", **discard(moved))
