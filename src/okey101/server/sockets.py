"""A WebSocket behind its guards: a size limit, a rate limit, and no waiting for a reader that stalls."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from okey101.rules.refusal import Refusal
from okey101.server.limits import MESSAGE_BYTES, Allowance, Limits
from okey101.server.replies import decode, refused
from okey101.storage.engine import StorageError
from okey101.tables.commands import Hello

T = TypeVar("T")

UNSENT_BYTES = 256 * 1024
"""A reader that is this far behind is dropped. It gets a whole view when it reconnects."""
HEARTBEAT_SECONDS = 20
HELLO_SECONDS = 10


class _Identified(msgspec.Struct):
    id: str


class Socket:
    def __init__(self, request: web.Request, allowance: Allowance) -> None:
        # The writer's own limit is out of reach, so a send never waits for the peer.
        self.websocket = web.WebSocketResponse(
            compress=False,
            max_msg_size=MESSAGE_BYTES,
            heartbeat=HEARTBEAT_SECONDS,
            writer_limit=2**62,
            timeout=1,
        )
        self._transport = request.transport
        self._allowance = allowance

    async def send(self, message: object) -> None:
        if self._transport is None or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > UNSENT_BYTES:
            self._transport.abort()
            return
        with suppress(ConnectionError):
            await self.websocket.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)

    async def hello(self, decoder: msgspec.json.Decoder[T]) -> Hello:
        with suppress(TimeoutError):
            if isinstance(first := await asyncio.wait_for(self.receive(decoder), HELLO_SECONDS), Hello):
                return first
        raise Refusal("hello_first")

    async def receive(self, decoder: msgspec.json.Decoder[T]) -> T | None:
        """The next message that can be read; None once the socket has closed. Others are refused here."""
        while (frame := await self.websocket.receive()).type in (WSMsgType.TEXT, WSMsgType.BINARY):
            if not self._allowance.spend():
                raise Refusal("too_many_messages")
            try:
                return decode(decoder, frame.data)
            except Refusal as refusal:
                await self.send(refused(refusal, _id_in(frame.data)))
        return None


class Sockets:
    """All the open sockets of this process."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self.open: set[Socket] = set()

    async def serve(
        self, request: web.Request, talk: Callable[[Socket], Awaitable[None]]
    ) -> web.StreamResponse:
        """Run `talk` on a new socket. A refusal that it raises is sent, and closes the socket."""
        socket = Socket(request, self._limits.messages())
        await socket.websocket.prepare(request)
        self.open.add(socket)
        try:
            with self._limits.socket(self._limits.address(request)):
                await talk(socket)
        except (Refusal, StorageError) as error:
            await socket.send(refused(error))
            await socket.websocket.close(code=WSCloseCode.POLICY_VIOLATION)
        finally:
            self.open.discard(socket)
        return socket.websocket

    async def close_all(self) -> None:
        closing = [each.websocket.close(code=WSCloseCode.SERVICE_RESTART, drain=False) for each in self.open]
        await asyncio.gather(*closing)


def _id_in(data: str | bytes) -> str | None:
    with suppress(Refusal):
        return decode(msgspec.json.Decoder(_Identified), data).id[:40]
    return None
