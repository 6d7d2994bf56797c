"""Sends each new state of a table to its sockets on this node, each the view that is theirs."""

import time
from collections.abc import Callable

from msgspec import UNSET, Raw, json

from okey101.server.hub import Live
from okey101.server.sockets import Socket
from okey101.tables import clock, views
from okey101.tables.messages import State
from okey101.tables.state import Table


class Feed:
    def __init__(self, live: Live[Table], room_changed: Callable[["Feed"], None]) -> None:
        self.live = live
        self.people: dict[Socket, str] = {}
        self._room_changed = room_changed
        self._sent = live.state

    async def send_whole(self, socket: Socket) -> None:
        await self._send({socket: self.people[socket]}, None)

    async def send_news(self) -> None:
        previous, self._sent = self._sent, self.live.state
        await self._send(dict(self.people), previous)
        if previous.room is not self._sent.room:
            self._room_changed(self)

    async def _send(self, people: dict[Socket, str], previous: Table | None) -> None:
        table = self.live.state
        # The public parts are encoded once; msgspec copies a `Raw` into any field as it is.
        board = table.hand and Raw(json.encode(views.board_view(table.hand.board)))
        same_room = previous is not None and previous.room is table.room
        state = State(
            version=self.live.version,
            step=table.step,
            now=time.time(),
            deadline=clock.deadline(table),
            board=board,  # type: ignore[arg-type]
            moves=views.moves_between(previous, table) if previous else (),
            you=None,
            room=UNSET if same_room else Raw(json.encode(views.room_view(table))),  # type: ignore[arg-type]
        )
        for socket, person in people.items():
            seat = table.room.seat_of(person)
            state.you = None if seat is None else views.own_view(table, seat)
            await socket.send(state)
