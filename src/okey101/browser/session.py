"""A page's conversation with a pad or a table, as it would go over a socket."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from msgspec import json

from okey101.browser.rows import PERSON
from okey101.browser.stored import Clock, Stored
from okey101.live.commands import Hello, Ping
from okey101.live.messages import Done, Pong
from okey101.live.wire import decode
from okey101.pads.pad import Pad
from okey101.pads.view import PadWelcome
from okey101.rules.refusal import Refusal

S = TypeVar("S")

Send = Callable[[str], object]


class Session(ABC, Generic[S]):
    def __init__(self, stored: Stored[S], send: Send, clock: Clock) -> None:
        self.stored, self.clock, self._send = stored, clock, send
        self._decoder: json.Decoder[Any] = json.Decoder(stored.kind.client_messages)
        self._view = stored.kind.view(stored.state, stored.row.version)
        stored.on_change = self._send_news

    async def receive(self, text: str) -> None:
        """Answers a message, or raises its refusal."""
        match message := decode(self._decoder, text):
            case Hello():
                self._send(json.encode(await self.welcome()).decode())
                self.send_whole()
            case Ping():
                self._send(json.encode(Pong()).decode())
            case _:
                self._send(json.encode(await self.handle(message)).decode())

    @abstractmethod
    async def welcome(self) -> object:
        """The first message, before the first state."""

    async def handle(self, message: Any) -> object:
        """Takes a message as a command, and gives the reply."""
        kind, stored = self.stored.kind, self.stored
        key = None if kind.is_idempotent(message) else kind.command_key(stored.state, PERSON, message.id)
        try:
            await self.change(lambda state, now: kind.apply(state, PERSON, message, now), key)
        except Refusal as refusal:
            if refusal.code == "stale":
                self.send_whole()
            raise
        return Done(message.id, stored.row.version)

    async def change(self, apply: Callable[[S, float], S], key: str | None = None) -> None:
        await self.stored.change(apply, self.clock(), key)

    def warm_up(self) -> None:
        """Does ahead what the first question would have to wait for."""

    def came_back(self) -> None:
        """Called when the page is in view again. Nothing was due while it was not."""

    def wait(self) -> float | None:
        """In how many seconds `do_what_is_due` has something to do."""
        return None

    async def do_what_is_due(self) -> None:
        """A pad does nothing by itself."""

    def send_whole(self) -> None:
        self._send(self._view.whole(PERSON, self.clock()).decode())

    def _send_news(self) -> None:
        self._view.update(self.stored.state, self.stored.row.version, self.clock())
        self._send(self._view.news(PERSON, False).decode())


class PadSession(Session[Pad]):
    async def welcome(self) -> PadWelcome:
        return PadWelcome(keeper=True, as_player=True)
