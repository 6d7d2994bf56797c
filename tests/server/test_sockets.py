"""The server writes its own frames; a client must not be able to tell."""

from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from okey101.server.config import Config
from okey101.server.limits import Limits
from okey101.server.outbox import Outbox
from okey101.server.sockets import Sockets

SIZES = (0, 1, 125, 126, 127, 2**16 - 1, 2**16, 2**16 + 1)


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
        await socket.receive(60)

    async def handler(request):
        return await sockets.serve(request, listen)

    async def echoed(text):
        await client.ping(text)
        return (await client.receive())[:2] == (aiohttp.WSMsgType.PONG, text)

    async with connected(handler) as client:
        for _ in range(4):
            assert await echoed(b"still here")
            await sockets.ping_or_drop()
            await sockets.ping_or_drop()
            assert (await client.receive()).type is aiohttp.WSMsgType.PING
            await client.pong()
        assert await echoed(b"")
        await sockets.ping_or_drop()
        for expected in (aiohttp.WSMsgType.PING, aiohttp.WSMsgType.PING, aiohttp.WSMsgType.CLOSED):
            await sockets.ping_or_drop()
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
