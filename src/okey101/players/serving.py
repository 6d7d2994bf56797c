"""Who a request or a socket comes from.

A browser has one cookie with a secret for each player that it has been, the present one first. A program
sends its one secret as a bearer key.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

from aiohttp import WSCloseCode, web

from okey101.live.tokens import identify, new_token
from okey101.players.player import Player
from okey101.players.store import devices, participants
from okey101.players.store.devices import Device
from okey101.rules.refusal import Refusal
from okey101.server.services import Services
from okey101.server.session import Session
from okey101.server.sockets import Socket
from okey101.storage.engine import StorageError

S = TypeVar("S")

COOKIE_PREFIX = "okey101-"
COOKIE_SECONDS = 400 * 24 * 3600
"""The most that browsers allow. Each visit sets the cookie again."""
MOST_PLAYERS_A_BROWSER = 8
SEEN_SECONDS = 3600
"""When a device was last seen is stored no more exactly than this."""
DISCONNECT_SECONDS = 1.0


@dataclass(frozen=True)
class Caller:
    secrets: dict[str, Device]
    """Those that are signed in, the present one first."""
    has_key: bool = False

    @property
    def device(self) -> Device | None:
        return next(iter(self.secrets.values()), None)

    @property
    def player(self) -> Player | None:
        return self.device.player if self.device else None

    def signed_in(self) -> Device:
        if self.device is None:
            raise Refusal("no_player")
        return self.device


class Sitter(NamedTuple):
    person: str
    token: str | None
    name: str
    avatar: int | None


class Players:
    def __init__(self, services: Services) -> None:
        self._services, self._database = services, services.database
        self._installation: str | None = None
        self._sockets: WeakKeyDictionary[Socket, str] = WeakKeyDictionary()
        self._marks: dict[str, str] = {}
        services.background.every(DISCONNECT_SECONDS, self._disconnect)
        services.on_tidy.append(lambda: self._database.write(devices.tidy, services.clock.now()))

    async def caller(self, request: web.Request) -> Caller:
        """A cookie that is signed out counts as none, but a wrong key is refused."""
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return await self.with_secrets(await self._in_cookie(request))
        limits = self._services.limits
        caller = await self.with_secrets([key.strip()], has_key=True)
        if caller.device is None:
            limits.guesses.spend(limits.address(request))
            raise Refusal("no_player")
        return caller

    async def with_secrets(self, secrets: Sequence[str], has_key: bool = False) -> Caller:
        by_hash = {identify(secret): secret for secret in secrets if secret.isascii()}
        found = await self._database.read(devices.find, list(by_hash)) if by_hash else []
        now = self._services.clock.now()
        if found and now - found[0].seen_at > SEEN_SECONDS:
            with suppress(StorageError):
                await self._database.write(devices.note_seen, found[0], now)
        return Caller({by_hash[device.secret]: device for device in found}, has_key)

    async def player(self, request: web.Request) -> Player:
        """Or the refusal `no_player`."""
        return (await self.caller(request)).signed_in().player

    async def set_cookie(self, request: web.Request, response: web.Response, caller: Caller) -> None:
        if caller.has_key or (name := await self._cookie_name()) is None:
            return
        if caller.secrets:
            value, secure = ".".join(caller.secrets), self._is_https(request)
            response.set_cookie(
                name, value, max_age=COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax"
            )
        else:
            response.del_cookie(name)

    async def first_holder(self, request: web.Request) -> tuple[Player | None, str, str | None]:
        """For a new table or pad: the caller's player, the person who holds it, and their token.

        A player gets no token, since signing a device out could not take that away.
        """
        if player := (await self.caller(request)).player:
            return player, player.id, None
        token = new_token()
        return None, identify(token), token

    async def first_sitter(self, request: web.Request, name: str) -> Sitter:
        """Who sits at a new table, having asked for this name."""
        player, person, token = await self.first_holder(request)
        if player is None:
            return Sitter(person, token, name, None)
        player.refuse_if_banned()
        return Sitter(person, token, player.name_at_table(name), player.avatar)

    def watch(self, socket: Socket, device: Device) -> None:
        """Close the socket if its device is signed out, on whichever node."""
        self._sockets[socket] = device.secret

    async def _in_cookie(self, request: web.Request) -> list[str]:
        if not any(name.startswith(COOKIE_PREFIX) for name in request.cookies):
            return []
        return request.cookies.get(await self._cookie_name() or "", "").split(".")[:MOST_PLAYERS_A_BROWSER]

    async def _cookie_name(self) -> str | None:
        """Cookies ignore ports, so two installations on one host need two names. None before any player."""
        self._installation = self._installation or await self._database.read(devices.installation_id)
        return self._installation and COOKIE_PREFIX + self._installation

    def _is_https(self, request: web.Request) -> bool:
        """A proxy hides the scheme. On a plain-HTTP address a `Secure` cookie would be dropped."""
        pages = (
            request.headers.get("Origin"),
            request.headers.get("Referer"),
            self._services.reach.public_origin_of(request),
        )
        for page in filter(None, pages):
            with suppress(ValueError):
                if (parts := urlsplit(page)).netloc.lower() == request.host.lower():
                    return parts.scheme == "https"
        return request.headers.get("Origin", "").startswith("https:")

    async def _disconnect(self) -> None:
        if not self._sockets:
            return
        known, self._marks = self._marks, await self._database.read(devices.to_disconnect)
        if new := {device for device, mark in self._marks.items() if known.get(device) != mark}:
            for socket, device in list(self._sockets.items()):
                if device in new:
                    socket.close(WSCloseCode.SERVICE_RESTART)


PLAYERS = web.AppKey("players", Players)


class PlayerSession(Session[S]):
    """A socket that is its token's person where that one is known, and else its player."""

    player: Player | None = None

    async def people(self) -> Sequence[str]:
        by_token, players = await super().people(), self.request.app[PLAYERS]
        device = (await players.caller(self.request)).device
        if device is None:
            return by_token
        self.player = device.player
        players.watch(self.socket, device)
        own = await self.services.database.read(participants.people_of, self.player.id)
        return [*by_token, *own, self.player.id]
