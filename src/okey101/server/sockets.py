"""A WebSocket behind its guards: a size limit, a rate limit, and no waiting for a reader that stalls."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from okey101.rules.refusal import Refusal
from okey101.server.limits import MESSAGE_BYTES, Allowance, Limits
from okey101.server.outbox import Line, Outbox
from okey101.server.replies import refused
from okey101.storage.engine import StorageError

PING_SECONDS = 10
"""A socket that was silent for a whole such period is pinged, and after three dropped.
aiohttp's own heartbeat does the same with a timer for each socket, which every message has to reset."""
_PINGS = 2
_WHILE_OPEN = WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG


class Socket:
    def __init__(self, line: Line, outbox: Outbox, allowance: Allowance) -> None:
        self._line, self._outbox, self._allowance = line, outbox, allowance
        self._websocket, self._transport = line
        self._silent_periods = 0
        self._free = asyncio.Event()
        self._free.set()
        self.hold, self.release = self._free.clear, self._free.set

    def send(self, message: object) -> None:
        self._outbox.put(self._line, msgspec.json.encode(message))

    def send_json(self, data: bytes) -> None:
        self._outbox.put(self._line, data)

    def ping_or_drop(self) -> None:
        if self._silent_periods > _PINGS:
            self._transport.abort()
        elif self._silent_periods:
            self._outbox.put(self._line, b"", WSMsgType.PING)
        self._silent_periods += 1

    async def close(self, code: WSCloseCode) -> None:
        self._outbox.flush()
        await self._websocket.close(code=code, drain=False)

    async def listen(self, receive: Callable[[bytes | str], None]) -> None:
        while (data := await self._next()) is not None:
            await self._free.wait()
            receive(data)

    async def receive(self, seconds: float) -> bytes | str | None:
        with suppress(TimeoutError):
            return await asyncio.wait_for(self._next(), seconds)
        return None

    async def _next(self) -> bytes | str | None:
        while (frame := await self._websocket.receive()).type in _WHILE_OPEN:
            self._silent_periods = 0
            if not self._allowance.spend():
                raise Refusal("too_many_messages")
            if frame.type is WSMsgType.PING:
                self._outbox.put(self._line, bytes(frame.data), WSMsgType.PONG)
            elif frame.type is not WSMsgType.PONG:
                return frame.data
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

    async def ping_or_drop(self) -> None:
        for socket in self.open:
            socket.ping_or_drop()

    async def close_all(self) -> None:
        await asyncio.gather(*(each.close(WSCloseCode.SERVICE_RESTART) for each in self.open))
