"""A quick review of one person's hand: what the turns that they played unaided cost them."""

from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate
from typing import Literal

from msgspec import DecodeError, Struct, json

from okey101.analysis.review_types import Review
from okey101.notation.record import Record
from okey101.notation.replay import replay
from okey101.notation.so_far import NO_MATCH, MatchSoFar
from okey101.rules.moves import Discard, Move
from okey101.rules.refusal import Refusal
from okey101.tables.state import Room

EFFORT = 0.15
"""Of the coach's. The bots' figures are measured with it, so measure them again if it changes."""
HANDS_READ = 2000
"""How many of a player's latest hands are looked at."""
EVERY_TURN = -1
"""As a turn in `Room.hinted`: the hand was played before hints were noted, so any turn may have had one."""


class Loss(Struct, frozen=True, array_like=True, gc=False):
    """A decision that cost something. The fields are those of a `Decision`."""

    move: int
    loss: float
    mistake: bool
    reason: str | None


class QuickReview(Struct, frozen=True, gc=False):
    format: Literal[1]
    share: float
    """The part of the person's turns that count. With none, the hand is left out."""
    losses: tuple[Loss, ...]


LEFT_OUT = QuickReview(1, 0.0, ())

_decoder = json.Decoder(QuickReview)


class PlayedHand(Struct, frozen=True, gc=False):
    code: str
    hand: int
    seat: int
    ended_at: float
    review: QuickReview | None
    """None while it waits for one."""


class Mistake(Struct, frozen=True):
    code: str
    hand: int
    """From 1."""
    seat: int
    move: int
    """The index of the decision's first move in the hand's record."""
    loss: float
    reason: str | None
    ended_at: float


def uncounted_turns(room: Room, hand: int) -> tuple[int, ...]:
    """The turns of an ended hand that had a hint, or that a bot or a timeout played."""
    hinted = {turn for number, turn in room.hinted if number == hand}
    return tuple(sorted(hinted.union(room.lineups[hand - 1].automatic_turns)))


def share_of(moves: Sequence[Move], seat: int, uncounted: Collection[int]) -> float:
    """The part of the seat's turns that count."""
    own = {turn for turn, move in zip(_turns(moves), moves, strict=False) if move.seat == seat}
    return len(own.difference(uncounted)) / len(own) if own and EVERY_TURN not in uncounted else 0.0


def quick_review(
    record: Record, seat: int, uncounted: Collection[int] = (), so_far: MatchSoFar = NO_MATCH
) -> QuickReview:
    """This loads the search, so the server leaves it to a worker."""
    from okey101.analysis.review import review

    if not share_of(record.moves, seat, uncounted):
        return LEFT_OUT
    try:
        hand = replay(record)
    except Refusal:
        # A rule has changed since, so today's coach cannot judge it.
        return LEFT_OUT
    return counted(review(hand, seat, effort=EFFORT, so_far=so_far), record.moves, seat, uncounted)


def counted(review: Review, moves: Sequence[Move], seat: int, uncounted: Collection[int]) -> QuickReview:
    turns = list(_turns(moves))
    losses = tuple(
        Loss(each.move, each.loss, each.mistake, each.reason)
        for each in review.decisions
        if each.loss and turns[each.move] not in uncounted
    )
    return QuickReview(1, share_of(moves, seat, uncounted), losses)


def read_review(stored: bytes | str | None) -> QuickReview | None:
    """None if there is none, or it is damaged."""
    try:
        return _decoder.decode(stored) if stored else None
    except (DecodeError, UnicodeError):
        return None


def mistakes_in(hands: Sequence[PlayedHand]) -> list[Mistake]:
    return [
        Mistake(hand.code, hand.hand, hand.seat, each.move, each.loss, each.reason, hand.ended_at)
        for hand in hands
        if hand.review
        for each in hand.review.losses
        if each.mistake
    ]


def _turns(moves: Sequence[Move]) -> Iterator[int]:
    """The turn of each move, as `Board.turn` counts them."""
    return accumulate((isinstance(move, Discard) for move in moves), initial=0)
