"""The server writes its own frames and reuses parts of its views; a client must not be able to tell."""

import json
import random

import aiohttp
import msgspec
from aiohttp import web
from aiohttp.test_utils import TestServer

from okey101.server.feed import Feed
from okey101.server.hub import Live
from okey101.server.outbox import Outbox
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


async def test_frames_of_every_length_arrive_whole_and_in_order():
    async def send_all(request):
        websocket, outbox = web.WebSocketResponse(), Outbox()
        await websocket.prepare(request)
        for size in SIZES:
            outbox.put((websocket, request.transport), b"x" * size)
        await websocket.receive()
        return websocket

    app = web.Application()
    app.router.add_get("/", send_all)
    async with (
        TestServer(app, host="127.0.0.1") as server,
        aiohttp.ClientSession() as session,
        session.ws_connect(server.make_url("/")) as socket,
    ):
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
