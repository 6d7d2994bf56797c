"""An ended hand with every rack open, position by position, and the coach's verdicts drawn on it."""

from collections.abc import Mapping
from itertools import accumulate

from msgspec import Struct

from okey101.analysis.review_types import Decision, Review
from okey101.notation.record import Record
from okey101.rules.hand import Hand, play, play_all, score, start
from okey101.rules.moves import Move
from okey101.rules.refusal import Refusal
from okey101.rules.scoring import Score
from okey101.rules.tiles import Tile
from okey101.tables.commands import SeatNumber
from okey101.tables.messages import BoardView, Summary
from okey101.tables.state import Room
from okey101.tables.views import board_view, summary


class ReviewRequest(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/tables/CODE/reviews`. Hands count from 1."""

    hand: int
    seat: SeatNumber


class Position(Struct):
    racks: tuple[tuple[Tile, ...], ...]
    board: BoardView
    next_draw: Tile | None
    offered: Tile | None
    """The discard that the seat on turn could take."""


class Walkthrough(Struct):
    table: Summary
    moves: tuple[Move, ...]
    positions: tuple[Position, ...]
    """The one before each move, and the last."""
    scores: tuple[Score, ...]


class Verdict(Struct):
    decision: Decision
    better: Position | None
    """After the decision's `best` moves, where they are not the ones played."""


class Split(Struct):
    """`deal + luck + skill == score`, as in a `Review`."""

    score: int
    deal: int
    luck: int
    skill: int


class Coaching(Struct):
    """What the coach has said so far about one seat, seen from one hand."""

    verdicts: tuple[Verdict, ...] | None
    """Null until this hand is reviewed."""
    hands: tuple[Split | None, ...]
    """Every ended hand; null where the review has yet to come."""
    match: Split | None
    """Their sum, once all are there."""


def ended_hand(room: Room, hand: int) -> Record:
    """Only a hand that has ended has a record, so nothing that starts here can show a hidden tile."""
    if not 1 <= hand <= len(room.records):
        raise Refusal("hand_not_ended", hand=hand)
    return room.records[hand - 1]


def walkthrough(room: Room, hand: int) -> Walkthrough:
    record = ended_hand(room, hand)
    hands = _replayed(record)
    return Walkthrough(summary(room), record.moves, tuple(map(_position, hands)), score(hands[-1]))


def coaching(room: Room, hand: int, reviews: Mapping[int, Review]) -> Coaching:
    """`reviews` are one seat's, by hand."""
    record, verdicts = ended_hand(room, hand), None
    if hand in reviews:
        hands = _replayed(record)
        verdicts = tuple(_verdict(hands[each.move], each) for each in reviews[hand].decisions)
    ended = [reviews.get(number) for number in range(1, len(room.records) + 1)]
    done = [review for review in ended if review]
    splits = tuple(_sum([review]) if review else None for review in ended)
    return Coaching(verdicts, splits, _sum(done) if done == ended else None)


def _replayed(record: Record) -> list[Hand]:
    return list(accumulate(record.moves, play, initial=start(record.deal, record.rules, record.teams)))


def _position(hand: Hand) -> Position:
    return Position(hand.racks, board_view(hand.board), next(iter(hand.stock), None), hand.board.offered)


def _verdict(hand: Hand, decision: Decision) -> Verdict:
    differs = decision.best != decision.played
    return Verdict(decision, _position(play_all(hand, decision.best)) if differs else None)


def _sum(reviews: list[Review]) -> Split:
    parts = [(review.score, review.deal, review.luck, review.skill) for review in reviews]
    return Split(*map(sum, zip(*parts, strict=True)))
