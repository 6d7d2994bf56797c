"""Tables at which one person plays bots from a set position: a lesson, a second try, the daily deal."""

from msgspec.structs import replace

from okey101.rules.hand import Hand
from okey101.rules.moves import Discard, Draw, Move
from okey101.rules.refusal import Refusal
from okey101.rules.seats import SEATS, put
from okey101.tables.policy import Policy, Practice
from okey101.tables.seating import DEFAULT_BOT, name_at
from okey101.tables.settings import Pace, Settings
from okey101.tables.state import Room, Seat, Table, with_seat


def practice_table(
    code: str, practice: Practice, hand: Hand, seat: int, sitter: Seat, pace: Pace, now: float
) -> Table:
    """A match of this one hand, which goes on from the moves already made in it.

    The sitter's name is as they typed it, and is checked as at any table.
    """
    board = hand.board
    assert sitter.person
    room = Room(
        code=code,
        created=now,
        settings=Settings(hands=1, teams=board.teams, rules=board.rules, pace=pace),
        seats=put((DEFAULT_BOT,) * len(SEATS), seat, replace(sitter, away_since=now)),
        host=seat,
        status="playing",
        policy=Policy(guests=(sitter.person,), practice=replace(practice, first_move=len(board.moves))),
    )
    table = Table(room, hand, step=1, waiting_since=now, moved_at=now)
    return with_seat(table, seat, name=name_at(room, sitter.person, sitter.name))


def first_own_move(table: Table) -> int:
    """A practice table may begin in mid-turn. What was laid before that cannot be taken back."""
    practice = table.room.policy.practice
    return practice.first_move if practice else 0


def finished_try(table: Table) -> tuple[Move, ...] | None:
    """The moves of a second try, once they have ended with a draw or a discard. There the table stops."""
    practice = table.room.policy.practice
    if practice is None or practice.kind != "retry" or table.hand is None:
        return None
    moves = table.hand.board.moves[practice.first_move :]
    return moves if moves and isinstance(moves[-1], Draw | Discard) else None


def check_try_goes_on(table: Table) -> None:
    if finished_try(table):
        raise Refusal("try_is_over")
