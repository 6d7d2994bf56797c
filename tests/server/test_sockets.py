"""The server reads and writes its own frames; a client must not be able to tell."""

import asyncio
import random
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import WebSocketError, WSCloseCode, WSMsgType, web
from aiohttp.test_utils import TestServer

from okey101.server.config import Config
from okey101.server.frames import CONTINUATION, PING, TEXT, FrameReader
from okey101.server.limits import MESSAGE_BYTES, Limits
from okey101.server.sockets import Sockets


@asynccontextmanager
async def connected(talk):
    """A client, and the sockets of a server that runs `talk`."""
    app, sockets = web.Application(), Sockets(Limits(Config(messages_per_second=1000)))

    async def handler(request):
        return await sockets.serve(request, talk)

    app.router.add_get("/", handler)
    async with (
        TestServer(app, host="127.0.0.1") as server,
        aiohttp.ClientSession() as session,
        session.ws_connect(server.make_url("/"), autoping=False) as client,
    ):
        yield client, sockets


async def echo(socket):
    await socket.listen(socket.send_frame)


def masked(first, payload):
    """A client's frame, with its length in the longest form unless it is short."""
    length = bytes([0x80 | len(payload)]) if len(payload) < 126 else b"\xff" + len(payload).to_bytes(8)
    return bytes([first]) + length + b"mask" + bytes(byte ^ b"mask"[n % 4] for n, byte in enumerate(payload))


def read(*pieces):
    reader, found = FrameReader(), []
    for piece in pieces:
        reader.unread += piece
        found += iter(reader.next, None)
    return found


async def test_a_silent_socket_is_pinged_kept_while_it_answers_and_then_dropped():
    async def echoed(text):
        await client.ping(text)
        return (await client.receive())[:2] == (WSMsgType.PONG, text)

    async with connected(echo) as (client, sockets):
        for _ in range(4):
            assert await echoed(b"still here")
            await sockets.ping_or_drop()
            await sockets.ping_or_drop()
            assert (await client.receive()).type is WSMsgType.PING
            await client.pong()
        assert await echoed(b"")
        await sockets.ping_or_drop()
        for expected in (WSMsgType.PING, WSMsgType.PING, WSMsgType.CLOSED):
            await sockets.ping_or_drop()
            assert (await client.receive()).type is expected


async def test_frames_of_every_length_arrive_whole_and_in_order():
    sizes = (0, 1, 125, 126, 127, 2**16 - 1, 2**16, 2**16 + 1)

    async def send_all(socket):
        for size in sizes:
            socket.send_frame(b"x" * size)
        await echo(socket)

    async with connected(send_all) as (client, _):
        assert [await client.receive_str() for _ in sizes] == ["x" * size for size in sizes]
        for size in (*sizes[:5], MESSAGE_BYTES):
            await client.send_str(text := "\0" * (size % 3) + "y" * (size - size % 3))
            assert await client.receive_str() == text
        await client.close()
        assert client.close_code == WSCloseCode.OK


async def test_a_socket_that_is_held_keeps_the_order_of_more_than_it_buffers():
    async def slow_echo(socket):
        def receive(data):
            socket.hold()
            asyncio.get_running_loop().call_later(
                0.001, lambda: (socket.send_frame(data[:3]), socket.release())
            )

        await socket.listen(receive)

    async with connected(slow_echo) as (client, _):
        for number in range(100, 160):
            await client.send_str(f"{number}" * 3000)
        assert [await client.receive_str() for _ in range(60)] == [str(number) for number in range(100, 160)]


def test_fragments_are_joined_wherever_the_bytes_are_cut():
    long = "ıstaka ".encode() * 40
    data = (
        masked(0x01, long[:1])
        + masked(0x89, b"?")
        + masked(0x00, b"")
        + masked(0x80, long[1:])
        + masked(0x82, b"next")
    )
    for seed in range(200):
        cuts = sorted(random.Random(seed).sample(range(len(data)), seed % 40))
        found = read(*(data[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)))
        assert [each for each in found if each[0] != CONTINUATION] == [
            (PING, b"?"),
            (TEXT, long),
            (TEXT, b"next"),
        ]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"\x81\x01x", WSCloseCode.PROTOCOL_ERROR),
        (masked(0xC1, b"compressed"), WSCloseCode.PROTOCOL_ERROR),
        (masked(0x83, b"unknown kind"), WSCloseCode.PROTOCOL_ERROR),
        (masked(0x80, b"continues nothing"), WSCloseCode.PROTOCOL_ERROR),
        (masked(0x01, b"") + masked(0x81, b"interrupts"), WSCloseCode.PROTOCOL_ERROR),
        (masked(0x09, b"ping in fragments"), WSCloseCode.PROTOCOL_ERROR),
        (masked(0x89, b"long ping" * 20), WSCloseCode.PROTOCOL_ERROR),
        (b"\x81\xff" + (2**63).to_bytes(8) + b"mask", WSCloseCode.MESSAGE_TOO_BIG),
        (masked(0x01, b"x" * MESSAGE_BYTES) + masked(0x80, b"x"), WSCloseCode.MESSAGE_TOO_BIG),
    ],
    ids=range(9),
)
def test_a_bad_frame_is_refused_at_once(data, code):
    with pytest.raises(WebSocketError) as raised:
        read(data)
    assert raised.value.code == code


async def test_a_client_that_leaves_before_the_handshake_is_no_fault_of_the_servers(caplog):
    app, sockets, left = web.Application(), Sockets(Limits(Config())), asyncio.Event()

    async def handler(request):
        request.transport.close()
        try:
            return await sockets.serve(request, lambda _: pytest.fail("There is nobody to talk to"))
        finally:
            left.set()

    app.router.add_get("/", handler)
    async with TestServer(app, host="127.0.0.1") as server, aiohttp.ClientSession() as session:
        with pytest.raises(aiohttp.ClientError):
            await session.ws_connect(server.make_url("/"))
        await left.wait()
    assert "Traceback" not in caplog.text
