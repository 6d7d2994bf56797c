"""The server writes its own frames and reuses parts of its views; a client must not be able to tell."""

import json
import random
from contextlib import asynccontextmanager

import aiohttp
import msgspec
from aiohttp import web
from aiohttp.test_utils import TestServer

from okey101.server.config import Config
from okey101.server.feed import Feed
from okey101.server.hub import Live
from okey101.server.limits import Limits
from okey101.server.outbox import Outbox
from okey101.server.sockets import Sockets
from okey101.storage.journal import Listing
from okey101.tables import playing, views
from tests.random_play import random_hand, random_positions
from tests.staged_tables import staged_table

SIZES = (0, 1, 125, 126, 127, 2**16 - 1, 2**16, 2**16 + 1)


class Inbox:
    def send(self, message):
        self.state = json.loads(msgspec.json.encode(message))


def plain(value):
    return json.loads(msgspec.json.encode(value))


@asynccontextmanager
async def connected(handler):
    app = web.Application()
    app.router.add_get("/", handler)
    async with (
        TestServer(app, host="127.0.0.1") as server,
        aiohttp.ClientSession() as session,
        session.ws_connect(server.make_url("/"), autoping=False) as socket,
    ):
        yield socket


async def test_a_silent_socket_is_pinged_kept_while_it_answers_and_then_dropped():
    sockets = Sockets(Limits(Config()))

    async def listen(socket):
        await socket.receive(msgspec.json.Decoder())

    async def handler(request):
        return await sockets.serve(request, listen)

    async def echoed(text):
        await client.ping(text)
        return (await client.receive())[:2] == (aiohttp.WSMsgType.PONG, text)

    async with connected(handler) as client:
        for _ in range(4):
            assert await echoed(b"still here")
            await sockets.call_roll()
            await sockets.call_roll()
            assert (await client.receive()).type is aiohttp.WSMsgType.PING
            await client.pong()
        assert await echoed(b"")
        await sockets.call_roll()
        for expected in (aiohttp.WSMsgType.PING, aiohttp.WSMsgType.PING, aiohttp.WSMsgType.CLOSED):
            await sockets.call_roll()
            assert (await client.receive()).type is expected


async def test_frames_of_every_length_arrive_whole_and_in_order():
    async def send_all(request):
        websocket, outbox = web.WebSocketResponse(), Outbox()
        await websocket.prepare(request)
        for size in SIZES:
            outbox.put((websocket, request.transport), b"x" * size)
        await websocket.receive()
        return websocket

    async with connected(send_all) as socket:
        assert [await socket.receive_str() for _ in SIZES] == ["x" * size for size in SIZES]


def test_each_seat_is_sent_what_a_view_made_afresh_would_hold():
    for seed in range(30):
        rng = random.Random(seed)
        first, *later = random_positions(random_hand(rng), rng)
        live = Live("STAGED", staged_table(first, "ABCD")[0], 1, Listing())
        feed = Feed(live, lambda _: None)
        feed.people = {Inbox(): seat.person for seat in live.state.room.seats}
        for hand in later:
            live.state = playing.advance(live.state, hand.board.moves[-1:], 0.0)
            # A node that catches up goes over several versions at once.
            if rng.random() < 0.8:
                feed.send_news()
                for seat, inbox in enumerate(feed.people):
                    assert inbox.state["you"] == plain(views.own_view(live.state, seat))
                    assert inbox.state["board"] == plain(views.board_view(hand.board))
