"""A fault at one table, in one worker or in one request stays there."""

import asyncio
import gzip
import os
import signal
import socket
import time
from contextlib import closing
from unittest.mock import Mock

import aiohttp
import pytest
from typer.testing import CliRunner

from okey101.cli import app
from okey101.jobs import needs
from okey101.jobs.workers import Workers
from okey101.server.config import Config
from okey101.server.listener import keep_accepting, listen
from okey101.tables.kind import TABLE
from okey101.tables.serving.bots import Bots
from tests.databases import eventually, execute, stored_table
from tests.pads.entries import create_pad
from tests.seated import ALONE, discard, moves_made, seated

RACK = {"indicator": "red 13", "tiles": "red 2-6"}


async def answer_to(guests, url):
    async with guests.session.get(url) as response:
        return response.status, (await response.json()).get("error")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE snapshots SET body = substr(body, 1, 200) WHERE code = :code",
        "UPDATE events SET body = NULL WHERE code = :code AND version = 3",
        "UPDATE events SET body = substr(body, 1, 9) WHERE code = :code AND version = 3",
    ],
    ids=["cut snapshot", "null event", "cut event"],
)
async def test_a_damaged_table_alone_is_refused_with_one_line_in_the_log(
    new_server, database, guests, damage
):
    with new_server(database=database) as server:
        first, _ = await seated(guests, [server] * 2, clock=30)
        await first.do("play", **discard(first))
    code = first.room["code"]
    execute(database, damage, code=code)
    execute(database, "UPDATE tables SET due_at = 1, listed = :listed", listed=True)
    before = execute(database, "SELECT * FROM events"), execute(database, "SELECT * FROM snapshots")

    with new_server(database=database) as server:
        await eventually(lambda: execute(database, "SELECT due_at FROM tables") == [(None,)])
        assert await answer_to(guests, f"{server.url}/api/tables/{code}") == (422, "table_damaged")
        assert (await guests.knock(server, code, first.token)).turned_away["error"] == "table_damaged"
        assert before == (
            execute(database, "SELECT * FROM events"),
            execute(database, "SELECT * FROM snapshots"),
        )
        sound = await guests.host(server, listed=True)
        assert [table["code"] for table in server.api("/api/tables")] == [sound.room["code"]]
    (line,) = server.log.read_text().splitlines()
    assert f"game {code} is damaged" in line


async def test_a_damaged_pad_is_refused_and_opens_again_once_it_is_restored(new_server, guests):
    with new_server() as server:
        code, _ = create_pad(server)
        ((body,),) = execute(server.database, "SELECT body FROM snapshots WHERE code = :code", code=code)
        for stored, answer in ((body[:-9], (422, "table_damaged")), (body, (200, None))):
            execute(
                server.database,
                "UPDATE snapshots SET body = :body WHERE code = :code",
                code=code,
                body=stored,
            )
            assert await answer_to(guests, f"{server.url}/api/pads/{code}") == answer


async def test_a_bug_in_one_command_fails_no_other_in_its_batch(new_server, guests, monkeypatch):
    def buggy(table, person, command, now):
        return 1 / 0 if command.text == "bug" else working(table, person, command, now)

    working, server = TABLE.apply, new_server().start()
    with closing(Mock(close=server.stop)):
        hosts = [await guests.host(server) for _ in range(5)]
        monkeypatch.setattr(TABLE, "apply", buggy)
        texts = ["a", "b", "bug", "c", "d"]
        replies = await asyncio.gather(
            *(host.request("chat", text=text) for host, text in zip(hosts, texts, strict=True))
        )
        assert [reply.get("error") for reply in replies] == [None, None, "command_failed", None, None]
        await hosts[2].do("chat", text="next")
    assert f"A command at {hosts[2].room['code']} failed" in server.log.read_text()


async def test_a_bot_that_keeps_failing_is_tried_at_longer_pauses(new_server, guests, monkeypatch):
    failed_at, worked_at, working = [], [], Bots.move

    async def failing(bots, table):
        if "tried again in 2 s" in server.log.read_text():
            worked_at.append(time.monotonic())
            return await working(bots, table)
        failed_at.append(time.monotonic())
        raise ZeroDivisionError

    monkeypatch.setattr(Bots, "move", failing)
    with new_server() as server:
        first, second = await seated(guests, [server] * 2, ["A", None, "C", "D"])
        await first.do("play", **discard(first))
        await second.until(lambda: second.can)
    assert worked_at[0] - failed_at[-1] >= 2


async def test_bots_move_on_when_their_worker_hangs(new_server, guests):
    with closing(Workers()) as workers, new_server(workers=workers) as server:
        first, second = await seated(guests, [server] * 2, ["A", None, "C", "D"])
        os.kill(await workers.quick.call(os.getpid, needs=needs.solver), signal.SIGSTOP)
        usual, workers.quick.seconds = workers.quick.seconds, 0.5
        await first.do("play", **discard(first))
        await eventually(lambda: "It will be replaced" in server.log.read_text())
        workers.quick.seconds = usual
        await second.until(lambda: second.can)


async def test_visitors_hold_up_no_bot_and_their_jobs_leave_with_them(new_server, guests):
    with closing(Workers()) as workers, new_server(workers=workers) as server:
        first, second = await seated(guests, [server] * 2, ["A", None, "C", "D"])
        workers.visitors.seconds = 600
        os.kill(await workers.visitors.call(os.getpid), signal.SIGSTOP)
        async with aiohttp.ClientSession(server.url) as visitor:
            asking = [
                asyncio.ensure_future(visitor.post(path, json=body))
                for path, body in (("/api/solve", RACK), ("/api/qr", {"text": "🀄" * 300}))
            ]
            await eventually(lambda: workers.visitors.queued == 2)
            await first.do("play", **discard(first))
            await second.until(lambda: second.can)
            for each in asking:
                each.cancel()
        await eventually(lambda: workers.visitors.queued == 0)


@pytest.mark.parametrize("seconds", [-3600, 3600])
async def test_setting_the_systems_clock_costs_no_turn_and_stops_nothing(
    new_server, guests, monkeypatch, seconds
):
    with new_server() as server:
        (timed,) = await seated(guests, [server], ALONE, clock=90)
        first, second = await seated(guests, [server] * 2, ["A", None, "C", None], pace="fast")
        await first.do("play", **discard(first))
        real = time.time
        monkeypatch.setattr(time, "time", lambda: real() + seconds)

        await second.until(lambda: second.can, patience=30)
        await timed.until(lambda: 60 < timed.state["deadline"] - time.time() <= 90, patience=30)
        assert moves_made(timed) == 0
        ((beat_at,),) = execute(server.database, "SELECT beat_at FROM nodes")
        assert abs(beat_at - time.time()) < 30


async def test_a_node_that_died_before_the_clock_was_set_back_is_dead(new_server, guests):
    with new_server() as server:
        gone, other = await seated(guests, [server] * 2)
    (node,) = stored_table(server.database, gone.room["code"])[0].room.seats[0].nodes
    execute(server.database, "INSERT INTO nodes VALUES (:node, :at)", node=node, at=time.time() + 200)
    with new_server() as server:
        other = await guests.join(server, other.room["code"], other.token)
        await other.until(lambda: not other.room["seats"][0]["online"], patience=30)


@pytest.mark.parametrize("encoding", ["gzip", "deflate", "br", "zstd"])
async def test_a_body_that_is_not_in_its_encoding_is_a_bad_request(new_server, guests, encoding):
    with new_server() as server:
        url, body = f"{server.url}/api/tables", b'{"name": "A"}'
        assert (
            await guests.session.post(url, data=body, headers={"Content-Encoding": encoding})
        ).status == 400
        packed = await guests.session.post(
            url, data=gzip.compress(body), headers={"Content-Encoding": "gzip"}
        )
        assert packed.status == 201


@pytest.mark.parametrize(
    "request_text", [b"\x16\x03\x01 a TLS greeting\r\n\r\n", b"GET /api/site HTTP/1.1\r\nHost: a:b\r\n\r\n"]
)
def test_a_malformed_request_is_a_bad_request(new_server, request_text):
    with new_server() as server, socket.create_connection(("127.0.0.1", server.port), 30) as client:
        client.sendall(request_text)
        assert b" 400 " in client.recv(100)


@pytest.mark.parametrize(
    "url", ["http://[", "https://okey.example:port", "https://", "okey.example", "https://okey.example/oyun"]
)
def test_a_bad_public_url_gets_a_message(url):
    result = CliRunner().invoke(app, ["serve", "--no-browser", "--public-url", url], catch_exceptions=False)
    assert (result.exit_code, "Invalid value" in result.stderr) == (2, True)


async def test_the_listener_for_windows_outlives_a_failed_accept(monkeypatch):
    """A stand-in for Windows, where a client that gives up makes the accept fail with WinError 64."""

    class Greeter(asyncio.Protocol):
        def connection_made(self, transport):
            transport.write(b"merhaba")
            transport.close()

    loop, failures = asyncio.get_running_loop(), [OSError(22, "The network name is no longer available")] * 2
    accept = loop.sock_accept

    async def flaky_accept(listener):
        if failures:
            raise failures.pop()
        return await accept(listener)

    monkeypatch.setattr(loop, "sock_accept", flaky_accept)
    with closing(listen(Config(port=0))) as listener:
        accepting = asyncio.create_task(keep_accepting(listener, Greeter))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        assert (await asyncio.wait_for(reader.read(), 30), failures) == (b"merhaba", [])
        writer.close()
        accepting.cancel()
        await asyncio.wait([accepting])
