"""A table as it is kept in the database, format 1: a snapshot, then a small event for each change since."""

from typing import Literal

from msgspec import Struct, json
from msgspec.structs import replace

from okey101.notation.record import Record, Share, record_of
from okey101.notation.replay import replay as replay_record
from okey101.rules.board import Board
from okey101.rules.fines import Fine
from okey101.rules.hand import Hand, score
from okey101.rules.moves import Move
from okey101.rules.refusal import Refusal
from okey101.rules.scoring import Score
from okey101.rules.tiles import Tile
from okey101.tables.lineups import as_player
from okey101.tables.playing import advance
from okey101.tables.state import Line, Lineup, Room, Seat, Table, with_chat
from okey101.tables.views import moves_between


class _Ended(Struct):
    """How the latest hand ended, so that it is never judged again. The board's moves are in the record."""

    racks: tuple[tuple[Tile, ...], ...]
    board: Board
    scores: tuple[Score, ...]


class _Snapshot(Struct):
    format: Literal[1]
    room: Room
    hand: Record | None
    """The hand in play or, where a release before `ended` stored it, the one just ended."""
    step: int
    waiting_since: float
    moved_at: float
    timed_out: bool
    automatic_turns: tuple[int, ...] = ()
    ended: _Ended | None = None
    called_at: float | None = None


class _Moved(Struct, tag="moved", omit_defaults=True):
    moves: tuple[Move, ...]
    at: float
    automatic: bool = False


class _Attended(Struct, tag="attended"):
    """Someone came, left, got ready, ran out of time or gave a seed. It never holds the server's seed."""

    seats: dict[int, Seat | None]
    shares: tuple[Share, ...]
    waiting_since: float
    moved_at: float
    timed_out: bool


class _Said(Struct, tag="said"):
    line: Line


_Event = _Moved | _Attended | _Said
_events: json.Decoder[_Event] = json.Decoder(_Event)


def snapshot(table: Table) -> bytes:
    hand, record, ended = table.hand, None, None
    if hand and hand.board.over:
        ended = _Ended(hand.racks, replace(hand.board, moves=()), table.scores)
    elif hand:
        record = record_of(hand)
    clocks = table.waiting_since, table.moved_at, table.timed_out
    return json.encode(
        _Snapshot(1, table.room, record, table.step, *clocks, table.automatic_turns, ended, table.called_at)
    )


def load(data: bytes) -> Table:
    stored = json.decode(data, type=_Snapshot)
    clocks = stored.waiting_since, stored.moved_at, stored.timed_out
    room = _with_fines(_with_lineups(stored.room), stored.ended)
    table = Table(room, None, stored.step, *clocks, stored.automatic_turns, (), stored.called_at)
    if ended := stored.ended:
        record = stored.room.records[-1]
        hand = Hand(record.deal, ended.racks, replace(ended.board, moves=record.moves))
        return replace(table, hand=hand, scores=ended.scores)
    if stored.hand is None:
        return table
    try:
        hand = replay_record(stored.hand)
    except Refusal:
        if stored.hand.scores is None:
            raise
        # It ended under an older release, by rules since tightened. Its record and its scores stand.
        return table
    return replace(table, hand=hand, scores=score(hand) if hand.board.over else ())


def event(old: Table, new: Table) -> bytes | None:
    """The event that turns `old` into `new`, or None where it takes a snapshot."""
    if old.room is new.room and (moves := moves_between(old, new)):
        return json.encode(_Moved(moves, new.moved_at, old.automatic_turns != new.automatic_turns))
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
            return advance(table, change.moves, change.at, change.automatic)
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
    clocks = change.waiting_since, change.moved_at, change.timed_out
    return Table(room, table.hand, table.step, *clocks, table.automatic_turns, table.scores, table.called_at)


def _with_lineups(room: Room) -> Room:
    """Hands from before lineups were stored go to those who had the seats at that snapshot."""
    missing = len(room.records) - len(room.lineups)
    guessed = Lineup(tuple(map(as_player, room.seats)))
    return replace(room, lineups=(guessed,) * missing + room.lineups) if missing else room


def _with_fines(room: Room, ended: _Ended | None) -> Room:
    """Hands from before fines were stored are played through again to find them."""
    if len(room.fines) == len(room.records):
        return room
    if ended:
        return replace(room, fines=(*map(_fines_in, room.records[:-1]), ended.board.fines))
    return replace(room, fines=tuple(map(_fines_in, room.records)))


def _fines_in(record: Record) -> tuple[Fine, ...]:
    try:
        return replay_record(record).board.fines
    except Refusal:
        # A rule has changed since, so today's fines need not be those that were written.
        return ()
