"""A player's socket. Like the page's, it reconnects by itself and sends an unanswered command again."""

import asyncio
import random
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress

import aiohttp
from msgspec import json

from benchmarks.crowd import wire
from benchmarks.crowd.calls import signed
from okey101.live.commands import Hello
from okey101.live.messages import Done, Refused
from okey101.tables.commands import Command
from okey101.tables.messages import Welcome

_FIRST_WAIT, _LONGEST_WAIT = 0.15, 2.0
_STORAGE_WAIT = 0.5
_NEWS = wire.State, wire.Changes


class Link:
    def __init__(
        self,
        token: str | None,
        changes: bool,
        saw: Callable[[wire.State | wire.Changes], None],
        key: str | None = None,
    ) -> None:
        self.token, self._changes, self._saw = token, changes, saw
        self._headers = signed(key)
        self.node: str | None = None
        """The URL of the node that this is connected to."""
        self.pauses = 0
        """How often the server said that it could not store."""
        self._preferred: str | None = None
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._waiting: tuple[Command, asyncio.Future[Done | Refused]] | None = None

    @property
    def waiting(self) -> bool:
        return self._waiting is not None

    async def move_to(self, node: str) -> None:
        """Close the connection, and try this node first."""
        if self._socket:
            self._preferred = node
            with suppress(ConnectionError):
                await self._socket.send_frame(b"", aiohttp.WSMsgType.CLOSE)

    async def keep_open(self, session: aiohttp.ClientSession, nodes: Sequence[str], code: str) -> None:
        """Each attempt goes to any node, as behind a load balancer that knows nothing."""
        wait = _FIRST_WAIT
        while True:
            node, self._preferred = self._preferred or random.choice(nodes), None
            with suppress(aiohttp.ClientError, OSError):
                async with session.ws_connect(
                    f"{node}/api/tables/{code}/socket", headers=self._headers
                ) as socket:
                    await socket.send_frame(
                        json.encode(Hello(self.token, self._changes)), aiohttp.WSMsgType.TEXT
                    )
                    await self._read(socket, node)
            wait = _FIRST_WAIT if self.node else min(_LONGEST_WAIT, 2 * wait)
            self._socket = self.node = None
            await asyncio.sleep(wait * random.uniform(0.5, 1.5))

    async def ask(self, command: Command) -> Done | Refused:
        while True:
            self._waiting = command, asyncio.get_running_loop().create_future()
            await self._send_waiting()
            reply = await self._waiting[1]
            self._waiting = None
            if isinstance(reply, Done) or reply.error != "storage_unavailable":
                return reply
            await asyncio.sleep(_STORAGE_WAIT)

    async def _send_waiting(self) -> None:
        if self._socket and self._waiting:
            with suppress(ConnectionError):
                await self._socket.send_frame(json.encode(self._waiting[0]), aiohttp.WSMsgType.TEXT)

    async def _read(self, socket: aiohttp.ClientWebSocketResponse, node: str) -> None:
        while (frame := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
            message = wire.decode(frame.data)
            if isinstance(message, _NEWS):
                self._saw(message)
            elif isinstance(message, Welcome):
                self.token, self._socket, self.node = message.token, socket, node
                await self._send_waiting()
            else:
                self.pauses += isinstance(message, Refused) and message.error == "storage_unavailable"
                if self._waiting and self._waiting[0].id == message.id and not self._waiting[1].done():
                    self._waiting[1].set_result(message)


def new_id() -> str:
    return secrets.token_hex(8)
