"""Each limit at its default, where that is quick to reach."""

import asyncio
import json
import socket

import aiohttp
import pytest

from okey101.server.config import Config
from okey101.server.limits import BURST_SECONDS, MESSAGE_BYTES
from okey101.tables import apply
from tests.servers import Server


async def post_table(guests, server, **options):
    async with guests.session.post(f"{server.url}/api/tables", json={"name": "A"}, **options) as response:
        return response.status, await response.json()


async def test_a_body_past_the_limit_is_refused(server, guests):
    async with guests.session.post(
        f"{server.url}/api/tables", json={"name": "a" * MESSAGE_BYTES}
    ) as response:
        assert (response.status, (await response.json())["error"]) == (413, "message_too_large")


async def test_a_message_past_the_limit_closes_the_socket_and_keeps_the_seat(server, guests):
    host = await guests.host(server)
    await host.websocket.send_json({"type": "chat", "id": "long", "text": "a" * MESSAGE_BYTES})
    await host.reader
    assert host.websocket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    assert (await guests.join(server, host.room["code"], host.token)).seat == 0


async def test_a_burst_of_messages_passes_and_a_flood_is_turned_away(new_server, guests):
    with new_server(messages_per_second=5) as server:
        host = await guests.host(server)
        for _ in range(200):
            await host.websocket.send_json({"type": "ping"})
        await host.reader
    assert host.turned_away["error"] == "too_many_messages"
    assert 5 * BURST_SECONDS - 1 <= sum("pong" in frame for frame in host.frames) < 200


async def test_sockets_are_limited_by_address_and_a_closed_one_is_given_back(new_server, guests):
    with new_server(sockets_per_address=2) as server:
        host = await guests.host(server)
        friend = await guests.join(server, host.room["code"])
        await friend.do("sit", seat=1, name="B")
        assert (await guests.knock(server, host.room["code"])).turned_away["error"] == "too_many_sockets"
        await friend.websocket.close()
        await host.until(lambda: not host.room["seats"][1]["online"])
        assert (await guests.knock(server, host.room["code"])).turned_away is None


async def test_a_forwarded_address_counts_only_behind_a_declared_proxy(tmp_path, new_server, guests):
    async def statuses(server, *forwarded):
        return [
            (await post_table(guests, server, headers={"X-Forwarded-For": each}))[0] for each in forwarded
        ]

    with new_server(tables_per_hour=1) as server:
        assert await statuses(server, "192.0.2.1", "192.0.2.2") == [201, 429]
        assert (await post_table(guests, server))[1]["error"] == "too_many_tables"
    with Server(tmp_path, "--tables-per-hour", "1", "--proxies", "1") as server:
        assert await statuses(server, "192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1") == [201, 201, 429]
        assert await statuses(server, "2001:db8::1", "2001:db8::2") == [201, 429]


async def test_wrong_codes_are_limited_and_then_a_right_one_tells_nothing(new_server, guests):
    with new_server() as server:
        host = await guests.host(server)

        async def status(code):
            async with guests.session.get(f"{server.url}/api/tables/{code}") as response:
                return response.status

        statuses = await asyncio.gather(*(status("ZZZZZZ") for _ in range(3 * Config.guesses_per_minute)))
        assert set(statuses) == {404, 429}
        assert statuses.count(404) >= Config.guesses_per_minute
        while await status("ZZZZZZ") != 429:
            pass
        stranger = await guests.knock(server, host.room["code"])
        assert stranger.turned_away["error"] == "too_many_guesses"
        await host.do("chat", text="Those at the table play on")


async def test_wrong_codes_from_a_shared_address_do_not_keep_a_player_from_their_seat(new_server, guests):
    with new_server(guesses_per_minute=1) as server:
        host = await guests.host(server)
        refusals = [(await guests.knock(server, "ZZZZZZ", host.token)).turned_away["error"] for _ in range(2)]
        assert refusals == ["no_such_table", "too_many_guesses"]
        assert (await guests.join(server, host.room["code"], host.token)).seat == 0


async def test_a_tables_chat_has_an_end_and_play_goes_on(server, guests, monkeypatch):
    monkeypatch.setattr(apply, "MOST_CHAT_LINES", 45)
    host = await guests.host(server)
    replies = [await host.request("chat", phrase="tea") for _ in range(46)]
    assert [reply.get("error") for reply in replies] == [None] * 45 + ["chat_is_full"]
    await host.do("start")


@pytest.mark.timeout(240)
async def test_a_reader_that_stalls_is_dropped_and_holds_nobody_up(server, guests):
    def small_window(address):
        family, kind, protocol, *_ = address
        made = socket.socket(family, kind, protocol)
        made.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        return made

    host = await guests.host(server)
    friend = await guests.join(server, host.room["code"])
    await friend.do("sit", seat=1, name="B")
    await friend.websocket.close()
    await host.until(lambda: not host.room["seats"][1]["online"])
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(socket_factory=small_window)) as session:
        stalled = await session.ws_connect(f"{server.url}/api/tables/{host.room['code']}/socket")
        await stalled.send_str(json.dumps({"type": "hello", "token": friend.token}))
        await host.until(lambda: host.room["seats"][1]["online"])
        for _ in range(apply.MOST_CHAT_LINES):
            await host.do("chat", text="🀄" * 200)
            if not host.room["seats"][1]["online"]:
                break
    assert not host.room["seats"][1]["online"]
