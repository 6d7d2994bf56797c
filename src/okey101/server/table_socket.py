"""One client's conversation with a table."""

import time
from collections.abc import Awaitable

import msgspec
from aiohttp import web

from okey101.rules.hand import view
from okey101.rules.refusal import Refusal
from okey101.server.feed import Feed
from okey101.server.hub import Live
from okey101.server.replies import refused
from okey101.server.services import SERVICES, Services
from okey101.server.sockets import Socket
from okey101.server.tokens import identify, new_token
from okey101.storage import layouts
from okey101.storage.engine import StorageError
from okey101.storage.layouts import Layout
from okey101.tables import seating
from okey101.tables.commands import Arrange, Ask, ClientMessage, Command, Hello, Ping, Rematch, Sit
from okey101.tables.messages import Answer, Done, Pong, Welcome, Worth
from okey101.tables.orders import SelfGuarding, obey, own_seat
from okey101.tables.playing import hand_in_play
from okey101.tables.state import Table, with_room
from okey101.tables.worth import worth

OPEN_QUESTIONS = 8

_decoder: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)


async def table_socket(request: web.Request) -> web.StreamResponse:
    services = request.app[SERVICES]

    async def talk(socket: Socket) -> None:
        hello = await socket.hello(_decoder)
        token = hello.token or new_token()
        person = identify(token)
        live = await services.find(
            request, services.games, lambda table: table.room.seat_of(person) is not None
        )
        socket.send(Welcome(token, await _layout(services, live, person)))
        async with services.attendance.attend(live, socket, person) as feed:
            await _Guest(services, feed, socket, services.limits.address(request)).listen()

    return await services.sockets.serve(request, talk)


async def _layout(services: Services, live: Live[Table], person: str) -> str | None:
    room = live.state.room
    seat = room.seat_of(person)
    if seat is None or live.state.hand is None:
        return None
    body = await services.database.read(layouts.find, live.code, seat, room.hand_number)
    return None if body is None else body.decode()


class _Guest:
    def __init__(self, services: Services, feed: Feed, socket: Socket, address: str) -> None:
        self._services, self._feed, self._socket, self._address = services, feed, socket, address
        self._live, self._person = feed.live, feed.people[socket]
        self._questions = 0

    async def listen(self) -> None:
        while message := await self._socket.receive(_decoder):
            match message:
                case Ping() | Hello():
                    self._socket.send(Pong())
                case Ask():
                    # An answer can wait for the solver to compile; moves and seeds must not wait behind it.
                    self._services.background.start(self._ask_and_reply(message))
                case Arrange():
                    await self._reply(message.id, self._arrange(message))
                case Rematch():
                    await self._reply(message.id, self._rematch(message))
                case _:
                    await self._reply(message.id, self._command(message))

    async def _reply(self, request_id: str, work: Awaitable[object]) -> None:
        try:
            self._socket.send(await work)
        except (Refusal, StorageError) as error:
            if error.code == "stale":
                self._feed.send_whole(self._socket)
            self._socket.send(refused(error, request_id))

    async def _command(self, command: Command) -> Done:
        def apply(table: Table) -> Table:
            now = time.time()
            table = obey(table, self._person, command, now)
            return self._services.attendance.marked(table, now) if isinstance(command, Sit) else table

        guarded = isinstance(command, SelfGuarding)
        version = await self._services.games.change(
            self._live, apply, self._key(command.id), self_guarding=guarded
        )
        return Done(command.id, version)

    async def _rematch(self, request: Rematch) -> Done:
        games, room = self._services.games, self._live.state.room
        seat, code = own_seat(room, self._person), room.rematch
        if code is None:
            self._services.limits.tables.spend(self._address)
            code = await games.create(lambda new: seating.rematch_of(room, new, seat, time.time()))

        def linked(table: Table) -> Table:
            return table if table.room.rematch else with_room(table, rematch=code)

        return Done(request.id, await games.change(self._live, linked, self._key(request.id)))

    async def _arrange(self, request: Arrange) -> Worth:
        table = self._live.state
        seat, hand = own_seat(table.room, self._person), hand_in_play(table)
        layout = Layout(self._live.code, seat, table.room.hand_number, request.layout.encode())
        self._services.database.keep_layout(layout)
        return worth(request.id, view(hand, seat), request.groups)

    async def _ask_and_reply(self, request: Ask) -> None:
        self._questions += 1
        try:
            await self._reply(request.id, self._answer(request))
        finally:
            self._questions -= 1

    async def _answer(self, request: Ask) -> Answer:
        if self._questions > OPEN_QUESTIONS:
            raise Refusal("too_many_messages")
        table = self._live.state
        return await self._services.thinking.answer(table, own_seat(table.room, self._person), request)

    def _key(self, request_id: str) -> str:
        """Clients choose their ids, so one person's cannot be allowed to shadow another's."""
        return f"{self._person[:12]}:{request_id}"
