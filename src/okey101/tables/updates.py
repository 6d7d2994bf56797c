"""The `state` and `changes` messages of one table, version by version.

Every move passes through here, so what many see, or what has not changed, is encoded once. msgspec copies
a `Raw` into any field as it is.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import UNSET, Raw, json
from msgspec.structs import replace

from okey101.live.messages import changed_fields
from okey101.rules.melds import TableMeld
from okey101.rules.seats import SEATS
from okey101.rules.tiles import Tile
from okey101.rules.turn import tiles_fined_on
from okey101.tables import clock, views
from okey101.tables.messages import BoardView, Changes, State
from okey101.tables.state import CHAT_LINES_KEPT, Room, Table

_WATCHER = None
_NO_YOU: Any = UNSET


class TableMessages:
    """The `View` of a table. Those in one seat get the same bytes, and so do all watchers."""

    def __init__(self, table: Table, version: int) -> None:
        self._table = self._old = table
        self._version, self._now = version, 0.0
        self._seats = _seats_by_person(table)
        self._room = self._old_room = views.room_view(table)
        self._melds = _Melds()
        self._fined: frozenset[Tile] = frozenset()
        self._board = self._old_board = self._next_board(None)
        self._endings: dict[int | None, bytes] = {_WATCHER: _ending(None)}
        """For each seat, its `you` as the end of a message."""
        self._renewed = self._renew(SEATS)
        self._state = self._changes = b""
        """What all may see of this version, once someone has needed it."""

    def update(self, table: Table, version: int, now: float) -> None:
        old, self._table, self._version, self._now = self._table, table, version, now
        self._old, self._old_room, self._old_board = old, self._room, self._board
        self._state = self._changes = b""
        if old.hand is not table.hand:
            self._board = self._next_board(old)
        if views.room_affected(old, table):
            self._room = views.room_view(table)
            if (seats := _seats_by_person(table)) != self._seats:
                self._seats = seats
                self._renew(SEATS)
                self._renewed = [*SEATS, _WATCHER]
                return
        self._renewed = self._renew(views.seats_affected(old, table))

    def whole(self, person: str, now: float) -> bytes:
        table = self._table
        deadline = clock.deadline(table)
        state = State(self._version, table.step, now, deadline, self._board, (), _NO_YOU, self._room)
        return json.encode(state)[:-1] + self._endings[self._seats.get(person)]

    def news(self, person: str, changes: bool) -> bytes:
        seat = self._seats.get(person)
        # A deal changes everything, and `changes` has no way to say that the board has gone.
        if changes and (self._board is None) == (self._old_board is None) and not self._chat_was_edited():
            shared = self._changes or self._encode_changes()
            return shared[:-1] + self._endings[seat] if seat in self._renewed else shared
        return (self._state or self._encode_state()) + self._endings[seat]

    def _chat_was_edited(self) -> bool:
        """`changes` can only add lines. Erasing or renaming someone alters old ones."""
        if self._room is self._old_room or self._old.room.chat is self._table.room.chat:
            return False
        old, new = self._old_room.chat, self._room.chat
        added = tuple(line for line in new if not old or line.number > old[-1].number)
        return (old + added)[-CHAT_LINES_KEPT:] != new

    def _next_board(self, old: Table | None) -> BoardView | None:
        if self._table.hand is None:
            return None
        board = self._table.hand.board
        before = old.hand.board if old and old.hand else None
        if before is None or before.melds is not board.melds or before.okey != board.okey:
            self._melds.update(board.melds)
            self._fined = tiles_fined_on(board)
        seen = views.board_view(board)
        seen.melds = self._melds.encoded
        return seen

    def _renew(self, numbers: Iterable[int]) -> list[int | None]:
        """Gives the seats whose `you` has changed."""
        table, endings = self._table, self._endings
        renewed: list[int | None] = []
        for number in numbers:
            if (seat := table.room.seats[number]) and seat.person:
                ending = _ending(views.own_view(table, number, self._fined))
                if ending != endings.get(number):
                    endings[number] = ending
                    renewed.append(number)
        return renewed

    def _encode_state(self) -> bytes:
        table = self._table
        room = UNSET if self._room is self._old_room else self._room
        deadline, moves = clock.deadline(table), views.moves_between(self._old, table)
        state = State(self._version, table.step, self._now, deadline, self._board, moves, _NO_YOU, room)
        self._state = json.encode(state)[:-1]
        return self._state

    def _encode_changes(self) -> bytes:
        table = self._table
        deadline, moves = clock.deadline(table), views.moves_between(self._old, table)
        changes = Changes(self._version, table.step, self._now, deadline, moves)
        if self._board and self._old_board and self._board is not self._old_board:
            changes.board = changed_fields(self._old_board, self._board)
        if self._room is not self._old_room:
            room = changed_fields(self._old_room, self._room)
            seen = self._old_room.chat[-1].number if self._old_room.chat else 0
            changes.chat = tuple(line for line in room.pop("chat", ()) if line.number > seen)
            changes.room = room or UNSET
        self._changes = json.encode(changes)
        return self._changes


class PrivateChatMessages:
    """The `View` of a table whose chat only the seated read. Watchers see a table that has none."""

    def __init__(self, table: Table, version: int) -> None:
        self._table, self._version, self._now = table, version, 0.0
        self._seated = self._seated_before = _seats_by_person(table)
        self._for_seated = TableMessages(table, version)
        self._for_watchers: TableMessages | None = None
        self._silent_room: Room | None = None

    def update(self, table: Table, version: int, now: float) -> None:
        self._seated_before = self._seated
        if table.room is not self._table.room:
            self._seated, self._silent_room = _seats_by_person(table), None
        self._table, self._version, self._now = table, version, now
        self._for_seated.update(table, version, now)
        if self._for_watchers:
            self._for_watchers.update(self._silent(), version, now)

    def whole(self, person: str, now: float) -> bytes:
        return self._messages(person).whole(person, now)

    def news(self, person: str, changes: bool) -> bytes:
        if (person in self._seated) != (person in self._seated_before):
            return self.whole(person, self._now)
        return self._messages(person).news(person, changes)

    def _messages(self, person: str) -> TableMessages:
        if person in self._seated:
            return self._for_seated
        self._for_watchers = self._for_watchers or TableMessages(self._silent(), self._version)
        return self._for_watchers

    def _silent(self) -> Table:
        self._silent_room = self._silent_room or replace(self._table.room, chat=())
        return replace(self._table, room=self._silent_room)


class _Melds:
    """The melds as JSON. They are most of a board's bytes, and a move changes few of them."""

    def __init__(self) -> None:
        self._melds: tuple[TableMeld, ...] = ()
        self._each: list[bytes] = []
        self.encoded: Any = Raw(b"[]")

    def update(self, melds: tuple[TableMeld, ...]) -> None:
        each = [
            encoded if meld is known else json.encode(meld)
            for meld, known, encoded in zip(melds, self._melds, self._each, strict=False)
        ]
        each += map(json.encode, melds[len(each) :])
        self._melds, self._each, self.encoded = melds, each, Raw(b"[%b]" % b",".join(each))


def _seats_by_person(table: Table) -> dict[str | None, int]:
    return {seat.person: number for number, seat in table.room.people.items()}


def _ending(you: object) -> bytes:
    """It takes the place of the closing brace of a message without `you`."""
    return b',"you":%b}' % json.encode(you)
