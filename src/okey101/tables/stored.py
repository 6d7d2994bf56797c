"""A table as it is kept in the database, format 1: a snapshot, then a small event for each change since."""

from typing import Literal

from msgspec import Struct, json
from msgspec.structs import replace

from okey101.notation.record import Record, Share, record_of
from okey101.rules.hand import play_all, start
from okey101.rules.moves import Move
from okey101.tables.messages import ChatLine
from okey101.tables.playing import advance
from okey101.tables.state import Room, Seat, Table, with_chat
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


class _Moved(Struct, tag="moved"):
    moves: tuple[Move, ...]
    at: float


class _Attended(Struct, tag="attended"):
    """Someone came, left, got ready, ran out of time or gave a seed. It never holds the server's seed."""

    seats: dict[int, Seat | None]
    shares: tuple[Share, ...]
    waiting_since: float
    moved_at: float
    timed_out: bool


class _Said(Struct, tag="said"):
    line: ChatLine


_Event = _Moved | _Attended | _Said
_events: json.Decoder[_Event] = json.Decoder(_Event)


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
    if old.room is new.room and (moves := moves_between(old, new)):
        return json.encode(_Moved(moves, new.moved_at))
    # A lobby is always a snapshot, from which the start page lists it.
    if old.step != new.step or old.room.status == "lobby":
        return None
    if old.room.chat != new.room.chat:
        said = _Said(new.room.chat[-1])
        return json.encode(said) if with_chat(old, said.line) == new else None
    seats = {number: seat for number, seat in enumerate(new.room.seats) if seat is not old.room.seats[number]}
    known, given = (room.dealing.shares if room.dealing else () for room in (old.room, new.room))
    shares = tuple(share for share in given[1:] if share not in known)
    attended = _Attended(seats, shares, new.waiting_since, new.moved_at, new.timed_out)
    return json.encode(attended) if _after(old, attended) == new else None


def replay(table: Table, data: bytes) -> Table:
    match change := _events.decode(data):
        case _Moved():
            return advance(table, change.moves, change.at)
        case _Said():
            return with_chat(table, change.line)
        case _Attended():
            return _after(table, change)


def _after(table: Table, change: _Attended) -> Table:
    room, dealing = table.room, table.room.dealing
    if dealing and change.shares:
        players = {share.seat or 0: share for share in (*dealing.shares[1:], *change.shares)}
        dealing = replace(dealing, shares=(dealing.shares[0], *(players[seat] for seat in sorted(players))))
    seats = tuple(change.seats.get(number, seat) for number, seat in enumerate(room.seats))
    room = replace(room, seats=seats, dealing=dealing)
    return Table(room, table.hand, table.step, change.waiting_since, change.moved_at, change.timed_out)


def expires_at(room: Room) -> float | None:
    return room.created + LOBBY_SECONDS if room.status == "lobby" else None


def is_listed(room: Room) -> bool:
    """Whether the start page offers this table to strangers."""
    return room.settings.listed and room.status == "lobby" and None in room.seats and bool(room.present)
