"""One client's conversation with a live thing. A feature adds its greeting, and any questions of its own."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from aiohttp import web
from msgspec import json

from okey101.live.commands import Hello, Ping
from okey101.live.messages import Done, Pong
from okey101.live.tokens import identify, new_token
from okey101.live.wire import decode, id_in
from okey101.rules.refusal import Refusal
from okey101.server.feed import Feed, Listener
from okey101.server.hub import Hub
from okey101.server.live import Answer, Live, Request
from okey101.server.replies import refused
from okey101.server.services import SERVICES
from okey101.server.sockets import Socket
from okey101.storage.engine import StorageError

S = TypeVar("S")

HELLO_SECONDS = 10

_ANSWERED_WITH_PONG = Ping, Hello
_decoder = cache(json.Decoder)


class Session(ABC, Generic[S]):
    """Messages are answered in their order: the socket holds the next back while one is being stored."""

    live: Live[S]
    hello: Hello
    token: str
    person: str

    def __init__(self, request: web.Request, hub: Hub[S], socket: Socket) -> None:
        self.request, self.hub, self.socket = request, hub, socket
        self.services = request.app[SERVICES]
        self._decoder: json.Decoder[Any] = _decoder(hub.kind.client_messages)
        self.command: Any = None
        """The one that is being stored."""

    @classmethod
    async def serve(cls, request: web.Request, hub: Hub[S]) -> web.StreamResponse:
        """The whole of a socket's route."""
        return await request.app[SERVICES].sockets.serve(
            request, lambda socket: cls(request, hub, socket)._run()
        )

    @abstractmethod
    async def welcome(self) -> object:
        """The first message, before the first state."""

    async def people(self) -> Sequence[str]:
        """Everyone that this client has shown itself to be. The last is who it is where none is known."""
        return [identify(self.token)]

    def is_known(self, person: str) -> bool:
        return self.hub.kind.belongs(self.live.state, person)

    def pinged(self) -> None:
        """Called for each `ping`, which shows that the client's own code is running."""

    async def joined(self) -> None:
        """Called after the first state is sent, and before any command is read."""

    def left(self) -> None:
        """Called once the socket gets no more states."""

    def handle(self, message: Any) -> None:
        """Take a message as a command, which `Kind.apply` carries out."""
        kind, self.command = self.hub.kind, message
        key = kind.command_key(self.live.state, self.person, message.id)
        self.socket.hold()
        self.hub.submit(self.live, Request(self.apply, self._answer, key, not kind.is_idempotent(message)))

    def apply(self, state: S, now: float) -> S:
        return self.hub.kind.apply(state, self.person, self.command, now)

    async def _run(self) -> None:
        """Until the socket closes. A refusal that is raised here turns the client away."""
        hub, self.hello = self.hub, await self._hello()
        self.token = self.hello.token or new_token()
        people = await self.people()
        self.live = await self.services.find(self.request, hub, people)
        self.person = next(filter(self.is_known, people), people[-1])
        self.socket.send(await self.welcome())
        feed = hub.feeds[self.live.code] = hub.feeds.get(self.live.code) or Feed(hub.kind, self.live)
        feed.listeners[self.socket] = Listener(self.person, self.hello.changes)
        try:
            feed.send_whole(self.socket, hub.clock.now())
            await self.joined()
            await self.socket.listen(self._receive)
        finally:
            del feed.listeners[self.socket]
            if not feed.listeners:
                del hub.feeds[self.live.code]
            self.left()

    def answer_later(self, request_id: str, work: Awaitable[object], *, in_order: bool) -> None:
        """Send what the work gives, or its refusal. Unless `in_order`, later messages may overtake it."""

        async def answer() -> None:
            try:
                self.socket.send(await work)
            except (Refusal, StorageError) as error:
                self.socket.send(refused(error, request_id))
            finally:
                if in_order:
                    self.socket.release()

        if in_order:
            self.socket.hold()
        self.services.background.start(answer())

    async def _hello(self) -> Hello:
        first = None
        while first is None and (data := await self.socket.receive(HELLO_SECONDS)) is not None:
            first = self._read(data)
        if not isinstance(first, Hello):
            raise Refusal("hello_first")
        return first

    def _receive(self, data: bytes) -> None:
        message = self._read(data)
        if isinstance(message, _ANSWERED_WITH_PONG):
            self.socket.send(Pong())
            self.pinged()
        elif message is not None:
            try:
                self.handle(message)
            except Refusal as refusal:
                self.socket.send(refused(refusal, message.id))

    def _read(self, data: bytes) -> Any:
        """None for a message that cannot be read, which is refused here."""
        try:
            return decode(self._decoder, data)
        except Refusal as refusal:
            self.socket.send(refused(refusal, id_in(data)))
            return None

    def _answer(self, result: Answer) -> None:
        if isinstance(result, int):
            self.socket.send(Done(self.command.id, result))
        else:
            feed = self.hub.feeds.get(self.live.code)
            if result.code == "stale" and feed and self.socket in feed.listeners:
                feed.send_whole(self.socket, self.hub.clock.now())
            self.socket.send(refused(result, self.command.id))
        self.socket.release()
