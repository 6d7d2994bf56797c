"""The `state` and `changes` messages of one table, version by version.

msgspec copies a `Raw` into any field as it is, so what many see, or what has not changed, is encoded once.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import UNSET, Raw, json

from okey101.live.messages import changed_fields
from okey101.rules.moves import Move
from okey101.rules.seats import SEATS
from okey101.tables import clock, views
from okey101.tables.messages import Changes, State
from okey101.tables.state import Table


class TableMessages:
    """The `View` of a table. Those in one seat get the same bytes, and so do all watchers."""

    def __init__(self, table: Table, version: int) -> None:
        self._table, self._version, self._now = table, version, 0.0
        self._seats = self._old_seats = _seats_by_person(table)
        self._room = self._old_room = views.room_view(table)
        self._board = self._old_board = views.board_view(table.hand.board) if table.hand else None
        self._moves: tuple[Move, ...] = ()
        self._own: dict[int | None, Any] = {None: None}
        """Each seat's `you`, encoded. A watcher has none."""
        self._renewed = self._renew(SEATS)
        self._state: State | None = None
        self._changes: Changes | None = None
        self._sent: dict[tuple[int | None, bool, bool], bytes] = {}

    def update(self, table: Table, version: int, now: float) -> None:
        old, self._table, self._version, self._now = self._table, table, version, now
        self._old_room, self._old_board, self._old_seats = self._room, self._board, self._seats
        affected = views.seats_affected(old, table)
        if old.room is not table.room:
            self._room = views.room_view(table)
            if (seats := _seats_by_person(table)) != self._seats:
                self._seats, affected = seats, SEATS
        if old.hand is not table.hand:
            self._board = views.board_view(table.hand.board) if table.hand else None
        self._moves = views.moves_between(old, table)
        self._renewed = self._renew(affected)
        self._state = self._changes = None
        self._sent = {}

    def whole(self, person: str, now: float) -> bytes:
        table, you = self._table, self._own[self._seats.get(person)]
        deadline = clock.deadline(table)
        return json.encode(State(self._version, table.step, now, deadline, self._board, (), you, self._room))

    def news(self, person: str, changes: bool) -> bytes:
        seat = self._seats.get(person)
        new_you = seat in self._renewed or seat != self._old_seats.get(person)
        # A deal changes everything, and `changes` has no way to say that the board has gone.
        changes = changes and (self._board is None) == (self._old_board is None)
        key = seat if new_you or not changes else None, changes, new_you
        if key not in self._sent:
            message = self._public_changes() if changes else self._public_state()
            message.you = self._own[seat] if new_you or not changes else UNSET
            self._sent[key] = json.encode(message)
        return self._sent[key]

    def _renew(self, numbers: Iterable[int]) -> list[int]:
        """Gives the seats whose `you` has changed."""
        renewed = []
        for number in numbers:
            seat = self._table.room.seats[number]
            if (
                seat
                and seat.person
                and (own := _encoded(views.own_view(self._table, number))) != self._own.get(number)
            ):
                self._own[number] = own
                renewed.append(number)
        return renewed

    def _public_state(self) -> State:
        if self._state is None:
            table = self._table
            room = UNSET if self._room is self._old_room else _encoded(self._room)
            board, deadline = _encoded(self._board), clock.deadline(table)
            self._state = State(
                self._version, table.step, self._now, deadline, board, self._moves, None, room
            )
        return self._state

    def _public_changes(self) -> Changes:
        if self._changes is None:
            table = self._table
            self._changes = changes = Changes(
                self._version, table.step, self._now, clock.deadline(table), self._moves
            )
            if self._board and self._old_board and self._board is not self._old_board:
                changes.board = _encoded(changed_fields(self._old_board, self._board))
            if self._room is not self._old_room:
                room = changed_fields(self._old_room, self._room)
                seen = self._old_room.chat[-1].number if self._old_room.chat else 0
                changes.chat = tuple(line for line in room.pop("chat", ()) if line.number > seen)
                changes.room = _encoded(room) if room else UNSET
        return self._changes


def _seats_by_person(table: Table) -> dict[str | None, int]:
    return {seat.person: number for number, seat in table.room.people.items()}


def _encoded(value: object) -> Any:
    return Raw(json.encode(value))
