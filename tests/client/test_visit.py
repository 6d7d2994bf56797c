"""Programs at real tables, over real sockets."""

import asyncio
import threading

import msgspec
import pytest

from okey101 import PRESETS, make_bot
from okey101.client import link
from okey101.client.line import Line
from okey101.client.playing import BotFailed
from okey101.rules.hand import view
from okey101.rules.moves import Discard
from okey101.rules.refusal import Refusal
from okey101.server import sockets
from okey101.tables.commands import Play
from tests.client.programs import Notes, Plain, hostless, join, seated_in, table_at

pytestmark = pytest.mark.usefixtures("no_queued_work")


@pytest.fixture(autouse=True)
def no_rest_between_requests(monkeypatch):
    monkeypatch.setattr(link, "SECONDS_BETWEEN_REQUESTS", 0)


async def refusal_of(task):
    with pytest.raises(Refusal) as raised:
        await task
    return raised.value.code


@pytest.mark.parametrize(("preset", "teams"), [("default", False), ("kahvehane", True), ("katlamali", False)])
async def test_at_every_move_it_gets_the_view_of_the_servers_own_state(
    server, guests, tmp_path, preset, teams
):
    rules = msgspec.to_builtins(PRESETS[preset])
    _, code = await hostless(guests, server, free=2, hands=3, teams=teams, rules=rules)
    greedy, pairs = make_bot("greedy", 0), []

    def move(got):
        table = table_at(server, code)
        records = table.room.records
        totals = [sum(record.scores[seat] for record in records) for seat in range(4)]
        pairs.append((got, view(table.hand, table.hand.board.on_turn, totals, 2 - len(records))))
        return greedy.move(got)

    (room, one), (_, other) = await asyncio.gather(*(join(server, code, tmp_path, move) for _ in range(2)))
    assert {one, other} == {0, 1}
    assert {seat.name for seat in room.seats[:2]} == {"[bot] Mine", "[bot] Mine 2"}
    assert all(got == true for got, true in pairs)
    assert {got.hands_left for got, _ in pairs} == {0, 1, 2}
    assert len(pairs[-1][0].standings) == (2 if teams else 4)
    assert room.result.record.fairness.shares[1].seed and room.result.record.fairness.shares[2].seed
    assert room.stand_in_turns == ((0, 0, 0, 0),) * 3
    assert list((tmp_path / "seats").iterdir()) == []


async def test_it_plays_with_a_person_and_finds_the_rematch_by_the_old_link(server, guests, tmp_path):
    host = await guests.host(server, hands=3)
    code, same = host.room["code"], []

    def move(got):
        same.append(got.board == table_at(server, code).hand.board)
        return Plain().move(got)

    program = join(server, code, tmp_path, move, seat=2)
    await seated_in(host, 2)
    await host.do("start")
    await host.play_match()
    room, seat = await program
    assert (seat, list(room.totals)) == (2, host.room["totals"]) and same and all(same)

    await host.do("rematch")
    host = await guests.join(server, host.room["rematch"], host.token)
    assert (host.room["status"], host.room["seats"][2]) == ("lobby", None)
    program = join(server, code, tmp_path)
    await seated_in(host, 2)
    await host.do("remove", name="[bot] Mine")
    assert await refusal_of(program) == "seat_taken_away"
    assert await refusal_of(join(server, code, tmp_path)) == "removed_from_table"


@pytest.mark.parametrize("arrives", [False, True])
async def test_a_cut_link_loses_no_move_and_doubles_none(server, guests, tmp_path, monkeypatch, arrives):
    _, code = await hostless(guests, server)
    send, cut, chosen, notes = Line._send, set(), [], Notes()

    async def cutting(line, message):
        if not isinstance(message, Play) or message.id in cut or len(cut) == 2:
            return await send(line, message)
        cut.add(message.id)
        transport = line._socket._conn.transport
        transport.pause_reading()
        if arrives:
            await send(line, message)
            while table_at(server, code).step == message.step:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        return transport.abort()

    def move(got):
        chosen.append(Plain().move(got))
        return chosen[-1]

    monkeypatch.setattr(Line, "_send", cutting)
    room, _ = await join(server, code, tmp_path, move, notes=notes)
    assert [move for move in room.result.record.moves if move.seat == 0] == chosen
    assert notes.count("connection_changed") == 4 and "moved_late" not in notes


async def test_it_plays_on_after_the_server_restarts(new_server, guests, tmp_path):
    with new_server() as server:
        _, code = await hostless(guests, server)
        chosen = []

        def move(got):
            if len(chosen) == 2:
                server.stop()
                threading.Timer(0.3, server.start).start()
            chosen.append(Plain().move(got))
            return chosen[-1]

        room, _ = await join(server, code, tmp_path, move)
    assert [move for move in room.result.record.moves if move.seat == 0] == chosen


async def test_pings_are_answered_while_the_bot_thinks(server, guests, tmp_path):
    watcher, code = await hostless(guests, server)
    await watcher.websocket.close()
    notes, pinged = Notes(), []

    async def ping():
        for _ in range(sockets._PINGS + 3):
            await server.services.sockets.ping_or_drop()
            await asyncio.sleep(0.2)

    def move(got):
        if not pinged:
            pinged.append(asyncio.run_coroutine_threadsafe(ping(), server._loop).result())
        return Plain().move(got)

    await join(server, code, tmp_path, move, notes=notes)
    assert pinged and "connection_changed" not in notes


async def test_a_move_that_misses_the_clock_is_dropped_and_the_bot_plays_on(new_server, guests, tmp_path):
    with new_server() as server:
        watcher, code = await hostless(guests, server, clock=30)
        notes, loop, calls = Notes(), asyncio.get_running_loop(), []

        def move(got):
            calls.append(got)
            if len(calls) == 1:
                server.clock.skip(32)
                moved_on = watcher.until(
                    lambda: (watcher.state["board"] or {}).get("turn", 0) > got.board.turn
                )
                asyncio.run_coroutine_threadsafe(moved_on, loop).result()
            return Plain().move(got)

        room, _ = await join(server, code, tmp_path, move, notes=notes)
    assert notes.count("moved_late") == 1 and room.stand_in_turns == ((1, 0, 0, 0),)


async def test_after_a_fault_the_table_goes_on_and_the_mended_bot_gets_its_seat_back(
    server, guests, tmp_path
):
    host = await guests.host(server, hands=3)
    code = host.room["code"]
    program = join(server, code, tmp_path, lambda got: Discard(got.seat, "green5"))
    await seated_in(host, 1)
    await host.do("start")
    await host.give_seed()
    while not program.done():
        await host.play_turn() if host.can else await asyncio.sleep(0.01)
    assert isinstance(program.exception(), BotFailed)
    await host.until(lambda: host.room["seats"][1]["stand_in"] and not host.room["seats"][1]["online"])
    await host.until(lambda: host.can)

    program = join(server, code, tmp_path)
    await host.until(lambda: not host.room["seats"][1]["stand_in"])
    await host.play_match()
    room, seat = await program
    assert (seat, room.former, room.stand_in_turns[-1][1]) == (1, (), 0)


async def test_in_a_begun_match_it_takes_a_bots_seat_when_the_hand_ends(server, guests, tmp_path):
    host, notes = await guests.host(server, bots=["greedy"] * 3, hands=3), Notes()
    await host.give_seed()
    program = join(server, host.room["code"], tmp_path, notes=notes)
    await host.until(lambda: host.room["visitors"])
    assert host.room["visitors"] == [{"name": "[bot] Mine", "player": None, "claim": 1}]
    await host.play_match()
    room, _ = await program
    assert notes == ["promised", "seated", "scored", "scored"]
    assert [(each.hand, each.seat, each.bot) for each in room.former] == [(1, 1, "greedy")]
    assert await refusal_of(join(server, room.code, tmp_path)) == "match_is_over"


async def test_tables_that_have_no_seat_for_it(server, guests, tmp_path):
    full = (await guests.four([server]))[0].room["code"]
    assert await refusal_of(join(server, full, tmp_path)) == "table_is_full"
    assert await refusal_of(join(server, full, tmp_path, seat=1)) == "seat_taken"
    last_hand = (await guests.host(server, bots=["greedy"] * 3)).room["code"]
    assert await refusal_of(join(server, last_hand, tmp_path)) == "last_hand_in_play"
    assert await refusal_of(join(server, "ABC234", tmp_path)) == "no_such_table"
    assert list((tmp_path / "seats").iterdir()) == []


async def test_a_server_that_would_take_it_for_a_person_is_left(server, guests, tmp_path, monkeypatch):
    host, hello = await guests.host(server), link.Hello
    monkeypatch.setattr(link, "Hello", lambda token, **_: hello(token))
    assert await refusal_of(join(server, host.room["code"], tmp_path)) == "server_without_programs"
    assert host.room["seats"][1:] == [None] * 3
