"""A WebSocket behind its guards: a size limit, a rate limit, and no waiting for a reader that stalls."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import WebSocketError, WSCloseCode, web
from msgspec import json

from okey101.rules.refusal import Refusal
from okey101.server.frames import CLOSE, PING, PONG, TEXT, FrameReader, frame
from okey101.server.limits import MESSAGE_BYTES, Allowance, Limits
from okey101.server.replies import refused
from okey101.storage.engine import StorageError

PING_SECONDS = 10
"""A socket that was silent for a whole such period is pinged, and after three dropped."""
_PINGS = 2
UNSENT_BYTES = 256 * 1024
"""A reader that is this far behind is dropped. It gets a whole state when it reconnects."""
_GOODBYE_SECONDS = 1


class Socket(asyncio.Protocol):
    """It takes the connection over from aiohttp after the handshake. Sending never waits."""

    def __init__(self, transport: asyncio.Transport, sockets: "Sockets", allowance: Allowance) -> None:
        self._transport, self._sockets, self._allowance = transport, sockets, allowance
        self._http = transport.get_protocol()
        self._reader, self._unsent = FrameReader(), b""
        self._receive: Callable[[bytes], None] | None = None
        self._held = self._paused = self._closing = False
        self._silent_periods = 0
        self._ended = asyncio.Event()
        transport.set_protocol(self)

    def send(self, message: object) -> None:
        self.send_frame(json.encode(message))

    def send_frame(self, payload: bytes, kind: int = TEXT) -> None:
        """All that a socket is sent in one turn of the loop, such as a state and a `done`, is one write."""
        if not self._unsent:
            self._sockets.flush_soon(self)
        self._unsent += frame(kind, payload)

    def flush(self) -> None:
        unsent, self._unsent = self._unsent, b""
        if self._closing or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > UNSENT_BYTES:
            self._transport.abort()
        else:
            self._transport.write(unsent)

    async def receive(self, seconds: float) -> bytes | None:
        """One message; None if none comes in time."""
        first: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()

        def take(data: bytes) -> None:
            self._receive = None
            if not first.done():
                first.set_result(data)

        self._receive = take
        self.release()
        with suppress(TimeoutError):
            return await asyncio.wait_for(first, seconds)
        return None

    async def listen(self, receive: Callable[[bytes], None]) -> None:
        """Call `receive` with each message, until the socket closes."""
        self._receive = receive
        self.release()
        await self._ended.wait()

    def hold(self) -> None:
        """Pass on no more messages until `release`."""
        self._held = True

    def release(self) -> None:
        self._held = False
        if self._reader.unread:
            asyncio.get_running_loop().call_soon(self._read)

    def ping_or_drop(self) -> None:
        if self._silent_periods > _PINGS:
            self._transport.abort()
        elif self._silent_periods:
            self.send_frame(b"", PING)
        self._silent_periods += 1

    def close(self, code: int, refusal: Refusal | StorageError | None = None) -> None:
        """The client gets a moment to close its side: a reset could lose what it has yet to read."""
        if self._closing or self._transport.is_closing():
            return
        if refusal:
            self.send(refused(refusal))
        self.send_frame(code.to_bytes(2), CLOSE)
        self.flush()
        self._closing, self._receive = True, None
        with suppress(OSError, RuntimeError):
            self._transport.write_eof()
            self._transport.resume_reading()
        asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self._transport.abort)

    async def wait_closed(self) -> None:
        await self._ended.wait()

    def data_received(self, data: bytes) -> None:
        if not self._closing:
            self._silent_periods = 0
            self._reader.unread += data
            self._read()

    def connection_lost(self, error: Exception | None) -> None:
        self._closing, self._receive = True, None
        self._ended.set()
        # aiohttp then cancels the request's handler.
        self._http.connection_lost(error)

    def _read(self) -> None:
        reader = self._reader
        try:
            while reader.unread and self._receive and not self._held and (found := reader.next()):
                kind, payload = found
                if not self._allowance.spend():
                    self.close(WSCloseCode.POLICY_VIOLATION, Refusal("too_many_messages"))
                elif kind == TEXT:
                    self._receive(payload)
                elif kind == PING:
                    self.send_frame(payload, PONG)
                elif kind == CLOSE:
                    self.close(WSCloseCode.OK)
        except WebSocketError as error:
            self.close(error.code)
        is_full = len(reader.unread) > 2 * MESSAGE_BYTES
        if is_full != self._paused and not self._closing:
            self._paused = is_full
            self._transport.pause_reading() if is_full else self._transport.resume_reading()


class Sockets:
    """All the open sockets of this process."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._unflushed: list[Socket] = []
        self.open: set[Socket] = set()

    async def serve(
        self, request: web.Request, talk: Callable[[Socket], Awaitable[None]]
    ) -> web.StreamResponse:
        """Run `talk` on a new socket. A refusal that it raises is sent, and closes the socket."""
        response = web.WebSocketResponse(compress=False)
        try:
            await response.prepare(request)
        except ConnectionError:
            # The client gave up before it was answered. aiohttp drops a plain answer to it quietly.
            return web.Response()
        if request.transport is None:
            return response
        socket = Socket(request.transport, self, self._limits.messages())
        self.open.add(socket)
        try:
            with self._limits.socket(self._limits.address(request)):
                await talk(socket)
        except (Refusal, StorageError) as error:
            socket.close(WSCloseCode.POLICY_VIOLATION, error)
            await socket.wait_closed()
        finally:
            socket.close(WSCloseCode.INTERNAL_ERROR)
            self.open.discard(socket)
        return response

    def flush_soon(self, socket: Socket) -> None:
        if not self._unflushed:
            asyncio.get_running_loop().call_soon(self._flush)
        self._unflushed.append(socket)

    async def ping_or_drop(self) -> None:
        for socket in self.open:
            socket.ping_or_drop()

    async def close_all(self) -> None:
        for socket in self.open:
            socket.close(WSCloseCode.SERVICE_RESTART)
        await asyncio.gather(*(socket.wait_closed() for socket in self.open))

    def _flush(self) -> None:
        sockets, self._unflushed = self._unflushed, []
        for socket in sockets:
            socket.flush()
