"""A WebSocket behind its guards: a size limit, a rate limit, and no waiting for a reader that stalls."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from okey101.rules.refusal import Refusal
from okey101.server.limits import MESSAGE_BYTES, Allowance, Limits
from okey101.server.outbox import Line, Outbox
from okey101.server.replies import decode, refused
from okey101.storage.engine import StorageError
from okey101.tables.commands import Hello

T = TypeVar("T")

ROLL_CALL_SECONDS = 10
"""A socket that was silent since the last roll call is pinged, and after three such calls dropped.
aiohttp's own heartbeat does the same with a timer for each socket, which every message has to reset."""
_PINGS = 2
HELLO_SECONDS = 10
_WHILE_OPEN = WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG


class _Identified(msgspec.Struct):
    id: str


class Socket:
    def __init__(self, line: Line, outbox: Outbox, allowance: Allowance) -> None:
        self._line, self._outbox, self._allowance = line, outbox, allowance
        self._websocket, self._transport = line
        self._silent_calls = 0

    def send(self, message: object) -> None:
        self._outbox.put(self._line, msgspec.json.encode(message))

    def call_roll(self) -> None:
        if self._silent_calls > _PINGS:
            self._transport.abort()
        elif self._silent_calls:
            self._outbox.put(self._line, b"", WSMsgType.PING)
        self._silent_calls += 1

    async def close(self, code: WSCloseCode) -> None:
        self._outbox.flush()
        await self._websocket.close(code=code, drain=False)

    async def hello(self, decoder: msgspec.json.Decoder[T]) -> Hello:
        with suppress(TimeoutError):
            if isinstance(first := await asyncio.wait_for(self.receive(decoder), HELLO_SECONDS), Hello):
                return first
        raise Refusal("hello_first")

    async def receive(self, decoder: msgspec.json.Decoder[T]) -> T | None:
        """The next message that can be read; None once the socket has closed. Others are refused here."""
        while (frame := await self._websocket.receive()).type in _WHILE_OPEN:
            self._silent_calls = 0
            if not self._allowance.spend():
                raise Refusal("too_many_messages")
            if frame.type is WSMsgType.PING:
                self._outbox.put(self._line, bytes(frame.data), WSMsgType.PONG)
            elif frame.type is not WSMsgType.PONG:
                try:
                    return decode(decoder, frame.data)
                except Refusal as refusal:
                    self.send(refused(refusal, _id_in(frame.data)))
        return None


class Sockets:
    """All the open sockets of this process."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._outbox = limits, Outbox()
        self.open: set[Socket] = set()

    async def serve(
        self, request: web.Request, talk: Callable[[Socket], Awaitable[None]]
    ) -> web.StreamResponse:
        """Run `talk` on a new socket. A refusal that it raises is sent, and closes the socket."""
        websocket = web.WebSocketResponse(
            compress=False, max_msg_size=MESSAGE_BYTES, autoping=False, timeout=1
        )
        await websocket.prepare(request)
        if request.transport is None:
            return websocket
        socket = Socket((websocket, request.transport), self._outbox, self._limits.messages())
        self.open.add(socket)
        try:
            with self._limits.socket(self._limits.address(request)):
                # In a task of its own, each message wakes it without passing through aiohttp's handlers.
                await asyncio.ensure_future(talk(socket))
        except (Refusal, StorageError) as error:
            socket.send(refused(error))
            await socket.close(WSCloseCode.POLICY_VIOLATION)
        finally:
            self.open.discard(socket)
        return websocket

    async def call_roll(self) -> None:
        for socket in self.open:
            socket.call_roll()

    async def close_all(self) -> None:
        await asyncio.gather(*(each.close(WSCloseCode.SERVICE_RESTART) for each in self.open))


def _id_in(data: str | bytes) -> str | None:
    with suppress(Refusal):
        return decode(msgspec.json.Decoder(_Identified), data).id[:40]
    return None
