"""What a table does by itself, and when. It all follows from the state, so any node can do it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec.structs import replace

from okey101.live.kind import Due
from okey101.rules.moves import Discard, Move
from okey101.rules.refusal import Refusal
from okey101.tables import playing, seating, seeds
from okey101.tables.practice import finished_try
from okey101.tables.settings import SECONDS_A_MOVE, STAND_IN, Level, Pace
from okey101.tables.state import Table, with_seat

AWAY_SECONDS = 60.0
NEXT_HAND_SECONDS = 30.0
"""How long the others may read the scores once the first player is ready."""
GRACE_SECONDS = 1.0
"""A move made as the clock shows zero still has to cross the network."""
TIMEOUTS_BEFORE_STAND_IN = 2
CALLED_SECONDS = 30.0
"""What is left of a turn once the clock is called on it."""
ARRIVAL_SECONDS = 20.0
"""How long a matched table waits for the rest of its people, once the first is there."""


def due(table: Table) -> Due | None:
    """The next thing to happen if nobody acts. A table with no person present is paused."""
    return min(_upcoming(table), default=None) if table.room.is_running and not finished_try(table) else None


def call(table: Table, seat: int, step: int, now: float) -> Table:
    """`seat` calls the clock on the person whose turn it is."""
    if step != table.step:
        raise Refusal("stale")
    if table.called_at is not None:
        return table
    room, on_turn = table.room, table.hand.board.on_turn if table.hand else None
    if room.status != "playing" or room.settings.clock or room.on_hold or mover(table) or on_turn == seat:
        raise Refusal("no_clock_to_call")
    return replace(table, called_at=now)


def carry_out(table: Table, task: Due, now: float) -> Table:
    """Do what is due, unless it is a move: that needs a bot."""
    match task.what:
        case "timeout":
            timeouts = table.room.people[task.seat].timeouts + 1
            stand_in = timeouts >= TIMEOUTS_BEFORE_STAND_IN
            return replace(with_seat(table, task.seat, timeouts=timeouts, stand_in=stand_in), timed_out=True)
        case "stand_in":
            return with_seat(table, task.seat, stand_in=True)
        case "new_host":
            return seating.lend_host(table)
        case "close_stage":
            return seeds.close_stage(table, now)
        case "next_hand":
            return seeds.begin(table, now)
        case "start":
            return seating.start(table, now)
        case "close":
            return seating.close(table)
    return table


def move_if_wanted(step: int, move: Move, table: Table, now: float) -> Table:
    """Make the move that a bot chose at `step`, unless the table has gone on or stopped meanwhile."""
    wanted = table.step == step and mover(table) and table.room.is_running and not table.room.on_hold
    return playing.advance(table, [move], now, automatic=True) if wanted else table


def mover(table: Table) -> Level | Literal["safe", "bystander"] | None:
    """Who moves for the seat on turn, if its person does not."""
    seat = table.room.seats[table.hand.board.on_turn] if table.hand else None
    if seat is None or table.room.status != "playing":
        return None
    practice = table.room.policy.practice
    if seat.bot and practice and practice.kind == "lesson":
        return "bystander"
    return "safe" if table.timed_out else STAND_IN if seat.stand_in else seat.bot


def deadline(table: Table) -> float | None:
    """The end of the countdown that players see."""
    room = table.room
    if room.on_hold:
        return None
    if room.status == "playing" and not mover(table):
        if room.settings.clock:
            return table.waiting_since + room.settings.clock
        return None if table.called_at is None else table.called_at + CALLED_SECONDS
    if room.status == "scored" and (room.policy.matched or any(seat.ready for seat in room.people.values())):
        return table.waiting_since + NEXT_HAND_SECONDS
    return None


def _upcoming(table: Table) -> Iterator[Due]:
    room, ends = table.room, deadline(table)
    if room.status == "dealing":
        yield Due(table.waiting_since + seeds.stage_seconds(room), "close_stage")
    if room.on_hold:
        return
    for number, seat in enumerate(room.seats):
        if seat and seat.away_since is not None:
            if number == room.host and any(human.nodes for human in room.humans.values()):
                yield Due(seat.away_since + AWAY_SECONDS, "new_host")
            if room.status == "playing" and not room.settings.clock and not seat.stand_in:
                yield Due(seat.away_since + AWAY_SECONDS, "stand_in", number)
    if room.status == "lobby":
        yield from _in_lobby(table)
    elif table.hand and mover(table):
        yield Due(table.moved_at + pause(table.hand.board.moves, room.settings.pace), "move")
    elif table.hand and ends is not None:
        playing = room.status == "playing"
        yield (
            Due(ends + GRACE_SECONDS, "timeout", table.hand.board.on_turn)
            if playing
            else Due(ends, "next_hand")
        )


def _in_lobby(table: Table) -> Iterator[Due]:
    room = table.room
    is_hostless = room.policy.started_by == "arrival" or not room.humans
    if room.policy.matched and not room.present:
        yield Due(table.waiting_since + AWAY_SECONDS, "close")
    elif is_hostless and all(seat and (seat.bot or seat.nodes) for seat in room.seats):
        yield Due(table.waiting_since, "start")
    elif room.policy.matched:
        yield Due(table.waiting_since + ARRIVAL_SECONDS, "start")


def pause(moves: Sequence[Move], pace: Pace) -> float:
    """Players need longer to take in a new rack than a move, and least of all to see a draw coming."""
    beats = 3.0 if not moves else 0.75 if isinstance(moves[-1], Discard) else 1.0
    return beats * SECONDS_A_MOVE[pace]
