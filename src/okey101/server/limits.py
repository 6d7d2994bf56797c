"""Limits on what one socket and one address may do. They are counted in each process."""

import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

from okey101.rules.refusal import Refusal
from okey101.server.config import Config
from okey101.server.entrances import Entrances

MESSAGE_BYTES = 16 * 1024
"""The largest socket message or request body."""
BURST_SECONDS = 3
SOLVES_PER_MINUTE = 300


class Allowance:
    """`size` uses at once, which come back evenly over `seconds`."""

    def __init__(self, size: float, seconds: float) -> None:
        self._size = self._left = size
        self._per_second = size / seconds
        self._counted_at = time.monotonic()

    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self._size, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left

    def spend(self) -> bool:
        allowed = self.left() >= 1
        self._left -= allowed
        return allowed

    def give_back(self) -> None:
        self._left += 1


class PerAddress:
    """An allowance for each address, and the refusal that comes once it is spent."""

    def __init__(self, refusal: str, size: int, seconds: float) -> None:
        self._refusal, self._size, self._seconds = refusal, size, seconds
        self._allowances: dict[str, Allowance] = {}

    def check(self, address: str) -> None:
        if address in self._allowances and self._allowances[address].left() < 1:
            raise Refusal(self._refusal, limit=self._size)

    def spend(self, address: str) -> None:
        if not self._allowances.setdefault(address, Allowance(self._size, self._seconds)).spend():
            raise Refusal(self._refusal, limit=self._size)

    def give_back(self, address: str) -> None:
        """Undo a `spend`."""
        if allowance := self._allowances.get(address):
            allowance.give_back()

    def forget_idle(self) -> None:
        self._allowances = {key: each for key, each in self._allowances.items() if each.left() < self._size}


class Limits:
    def __init__(self, config: Config, entrances: Entrances | None = None) -> None:
        self._config, self._entrances = config, entrances or Entrances()
        self.tables = PerAddress("too_many_tables", config.tables_per_hour, 3600)
        self.players = PerAddress("too_many_players", config.tables_per_hour, 3600)
        self.guesses = PerAddress("too_many_guesses", config.guesses_per_minute, 60)
        self.solves = PerAddress("too_many_requests", SOLVES_PER_MINUTE, 60)
        """For routes that make the server compute or store, and need no seat."""
        self.sockets: Counter[str] = Counter()

    def address(self, request: web.Request) -> str:
        """Who is asking."""
        client = self._client(request)
        try:
            address = ipaddress.ip_address(client)
        except ValueError:
            return client
        if isinstance(address, ipaddress.IPv6Address):
            # One household has a whole /64.
            return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
        return client

    def _client(self, request: web.Request) -> str:
        """Only what the tunnel or one's own proxies wrote is believed, and the Wi-Fi has neither."""
        entrance, peer = self._entrances.of(request), request.remote or ""
        if entrance == "tunnel":
            return request.headers.get("Cf-Connecting-IP", peer)
        if entrance == "wifi":
            return peer
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
        hops = [*filter(None, map(str.strip, forwarded)), peer]
        return hops[max(0, len(hops) - 1 - self._config.proxies)]

    def messages(self) -> Allowance:
        return Allowance(self._config.messages_per_second * BURST_SECONDS, BURST_SECONDS)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self.sockets[address] >= self._config.sockets_per_address:
            raise Refusal("too_many_sockets", limit=self._config.sockets_per_address)
        self.sockets[address] += 1
        try:
            yield
        finally:
            self.sockets[address] -= 1
            if not self.sockets[address]:
                del self.sockets[address]

    def forget_idle(self) -> None:
        for limit in (self.tables, self.players, self.guesses, self.solves):
            limit.forget_idle()
