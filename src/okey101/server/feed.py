"""Sends each new state of a table to its sockets on this node, each the view that is theirs.

msgspec copies a `Raw` into any field as it is, so what many see, or what has not changed, is encoded once.
"""

import time
from collections.abc import Callable, Iterable
from typing import Any

from msgspec import UNSET, Raw, json

from okey101.rules.melds import TableMeld
from okey101.rules.seats import SEATS
from okey101.server.hub import Live
from okey101.server.sockets import Socket
from okey101.tables import clock, views
from okey101.tables.messages import ResultView, State
from okey101.tables.state import Table


class Feed:
    def __init__(self, live: Live[Table], room_changed: Callable[["Feed"], None]) -> None:
        self.live = live
        self.people: dict[Socket, str] = {}
        self._room_changed = room_changed
        self._sent = live.state
        self._seats = _seats_by_person(live.state)
        self._own_views: dict[int | None, Any] = {None: None}
        """By seat. A watcher has none."""
        self._melds: tuple[tuple[TableMeld, ...], Any] = (), ()
        self._result: ResultView | None = None
        self._renew_own_views(SEATS)

    def send_whole(self, socket: Socket) -> None:
        state = self._public_state(None)
        state.you = self._own_views[self._seats.get(self.people[socket])]
        socket.send(state)

    def send_news(self) -> None:
        previous, self._sent = self._sent, self.live.state
        new_room = previous.room is not self._sent.room
        if previous.hand is not self._sent.hand:
            self._result = None
        if new_room and (seats := _seats_by_person(self._sent)) != self._seats:
            self._seats = seats
            self._renew_own_views(SEATS)
        else:
            self._renew_own_views(views.seats_affected(previous, self._sent))
        state = self._public_state(previous)
        for socket, person in self.people.items():
            state.you = self._own_views[self._seats.get(person)]
            socket.send(state)
        if new_room:
            self._room_changed(self)

    def _renew_own_views(self, numbers: Iterable[int]) -> None:
        table = self._sent
        for number in numbers:
            if (seat := table.room.seats[number]) and seat.person:
                self._own_views[number] = _encoded(views.own_view(table, number))

    def _public_state(self, previous: Table | None) -> State:
        table, board = self._sent, None
        if table.hand:
            board = views.board_view(table.hand.board)
            if board.melds is not self._melds[0]:
                self._melds = board.melds, _encoded(board.melds)
            board.melds = self._melds[1]
        room = UNSET
        if previous is None or previous.room is not table.room:
            seen = views.room_view(table, self._result)
            room, self._result = _encoded(seen), seen.result
        return State(
            version=self.live.version,
            step=table.step,
            now=time.time(),
            deadline=clock.deadline(table),
            board=_encoded(board),
            moves=views.moves_between(previous, table) if previous else (),
            you=None,
            room=room,
        )


def _seats_by_person(table: Table) -> dict[str | None, int]:
    return {seat.person: number for number, seat in table.room.people.items()}


def _encoded(value: object) -> Any:
    return Raw(json.encode(value))
