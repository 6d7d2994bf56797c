"""A table as it is kept in the database, format 1: a snapshot, then one small event for each move since."""

from typing import Literal

from msgspec import Struct, json

from okey101.notation.record import Record, record_of
from okey101.rules.hand import play_all, start
from okey101.rules.moves import Move
from okey101.tables.playing import advance
from okey101.tables.state import Room, Table
from okey101.tables.views import moves_between

LOBBY_SECONDS = 7 * 24 * 3600
"""How long a table that never starts is kept."""


class _Snapshot(Struct):
    format: Literal[1]
    room: Room
    hand: Record | None
    step: int
    waiting_since: float
    moved_at: float
    timed_out: bool


class _Moved(Struct):
    moves: tuple[Move, ...]
    at: float


def snapshot(table: Table) -> bytes:
    hand = None
    if table.hand:
        # An ended hand has its record already, and making another would score it again.
        hand = table.room.records[-1] if table.hand.board.over else record_of(table.hand)
    clocks = table.waiting_since, table.moved_at, table.timed_out
    return json.encode(_Snapshot(1, table.room, hand, table.step, *clocks))


def load(data: bytes) -> Table:
    stored = json.decode(data, type=_Snapshot)
    record = stored.hand
    hand = play_all(start(record.deal, record.rules, record.teams), record.moves) if record else None
    return Table(stored.room, hand, stored.step, stored.waiting_since, stored.moved_at, stored.timed_out)


def event(old: Table, new: Table) -> bytes | None:
    """The event that turns `old` into `new`, or None where it takes a snapshot."""
    moves = moves_between(old, new) if old.room is new.room else ()
    return json.encode(_Moved(moves, new.moved_at)) if moves else None


def replay(table: Table, data: bytes) -> Table:
    moved = json.decode(data, type=_Moved)
    return advance(table, moved.moves, moved.at)


def expires_at(room: Room) -> float | None:
    return room.created + LOBBY_SECONDS if room.status == "lobby" else None


def is_listed(room: Room) -> bool:
    """Whether the start page offers this table to strangers."""
    return room.settings.listed and room.status == "lobby" and None in room.seats and bool(room.present)
