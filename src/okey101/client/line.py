"""A table's socket, kept open by a thread of its own, so that pings are answered while the bot thinks."""

import asyncio
import errno
import random
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

import aiohttp
from msgspec import json

from okey101.client.address import Address
from okey101.live.commands import Hello
from okey101.rules.refusal import Refusal

PING_SECONDS = 10
CONNECT_SECONDS = 15
FIRST_WAIT, LONGEST_WAIT = 0.1, 3.0
GIVE_UP_SECONDS = 600
"""How long a link may stay cut."""


class Cut:
    """The socket has closed. The line tries to open another."""


class Line:
    def __init__(self, address: Address, hello: Hello) -> None:
        self.heard: SimpleQueue[str | Cut | Refusal] = SimpleQueue()
        """The server's messages. A `Refusal` is the last: the line has given up."""
        self._address, self._hello = address, hello
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._heard_at: float | None = None
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._keep_open())
        self._thread = Thread(target=self._run, name="okey101 socket", daemon=True)
        self._thread.start()

    def send(self, message: object) -> None:
        """It is lost if the link is cut."""
        asyncio.run_coroutine_threadsafe(self._send(message), self._loop)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join()
        self._loop.close()

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)

    async def _send(self, message: object) -> None:
        if self._socket is not None:
            with suppress(aiohttp.ClientError, OSError):
                await self._socket.send_str(json.encode(message).decode())

    async def _keep_open(self) -> None:
        cause = await self._reconnect_until_hopeless()
        self.heard.put(Refusal("server_unreachable", address=self._address.origin, cause=cause))
        # The loop runs until `close`, so that `send` is always safe to call.
        await asyncio.Event().wait()

    async def _reconnect_until_hopeless(self) -> str:
        """Gives the last error. A server that has never answered gets one try: the link is likely wrong."""
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(CONNECT_SECONDS)) as http:
            wait = FIRST_WAIT
            while True:
                began, cause = time.monotonic(), "the socket was closed"
                try:
                    await self._listen(http)
                except aiohttp.ClientResponseError as error:
                    cause = f"HTTP {error.status}"
                except (aiohttp.ClientError, OSError, UnicodeError) as error:
                    is_refused = isinstance(error, OSError) and error.errno == errno.ECONNREFUSED
                    cause = "connection refused" if is_refused else str(error) or type(error).__name__
                if self._heard_at is None or time.monotonic() - self._heard_at > GIVE_UP_SECONDS:
                    return cause
                self.heard.put(Cut())
                wait = FIRST_WAIT if time.monotonic() - began > LONGEST_WAIT else min(2 * wait, LONGEST_WAIT)
                await asyncio.sleep(wait * (0.5 + random.SystemRandom().random()))

    async def _listen(self, http: aiohttp.ClientSession) -> None:
        url = f"{self._address.origin}/api/tables/{self._address.code}/socket"
        timeout = aiohttp.ClientWSTimeout(ws_close=1)
        async with http.ws_connect(url, heartbeat=PING_SECONDS, timeout=timeout) as socket:
            await socket.send_str(json.encode(self._hello).decode())
            self._socket = socket
            try:
                async for frame in socket:
                    if frame.type is aiohttp.WSMsgType.TEXT:
                        self.heard.put(frame.data)
            finally:
                self._socket, self._heard_at = None, time.monotonic()
