"""The sockets that the server listens on, and by which of them a request came.

A client can write any header, but cannot choose what the socket that it reached is for.
"""

import socket
from collections.abc import Awaitable, Callable
from typing import Literal

from aiohttp import web

Entrance = Literal["main", "wifi", "tunnel"]
"""`main` is the one of `--host`."""


class Entrances:
    accept_on: Callable[[socket.socket], Awaitable[None]]
    """Serves the application on a socket, and closes that at the end. Whoever runs the server sets it."""

    def __init__(self) -> None:
        self._by_address: dict[tuple[str, int], Entrance] = {}

    async def add(self, listener: socket.socket, entrance: Entrance) -> None:
        self._by_address[listener.getsockname()] = entrance
        await self.accept_on(listener)

    def of(self, request: web.Request) -> Entrance:
        return self._by_address.get(request.get_extra_info("sockname"), "main")
