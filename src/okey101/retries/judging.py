"""The verdict on a second try. Like the coach's, it rests only on what the seat could see."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from okey101.analysis.review_types import Decision, Review
from okey101.retries.messages import DecisionAt, TryGrade, TryVerdict
from okey101.rules.board import OPENING_MINIMUM
from okey101.rules.moves import Move
from okey101.rules.seats import SEATS
from okey101.rules.turn import preview
from okey101.rules.view import View

Moves = tuple[Move, ...]

_SEED = 0
"""That of the coach's reviews, so that both name the same best turn."""
_LEAST_GAIN = 1.0
"""A smaller mistake is called better if it saves this much beyond the noise."""


class Attempt(NamedTuple):
    seen: View
    played: Moves
    """In the hand itself."""
    tried: Moves
    came_back: bool
    review: Review | None
    """The coach's, if it has been made."""


def judge_try(attempt: Attempt) -> TryVerdict:
    """This may search, so a server leaves it to a worker."""
    before = _reviewed(attempt) or _judge(attempt.seen, attempt.played)
    return _known_verdict(attempt, before) or _verdict(_judge(attempt.seen, attempt.tried), before)


def verdict_from_review(attempt: Attempt) -> TryVerdict | None:
    """The same without a search, where the review has already weighed this turn."""
    before = _reviewed(attempt)
    return _known_verdict(attempt, before) if before else None


def next_mistake(review: Review | None, at: DecisionAt) -> DecisionAt | None:
    """From the dearest down, as the coach's report lists them."""
    mistakes = [each for each in review.decisions if each.mistake] if review else []
    moves = [each.move for each in sorted(mistakes, key=lambda each: -each.loss)]
    later = moves[moves.index(at.move) + 1 :] if at.move in moves else moves
    return replace(at, move=later[0]) if later else None


def _known_verdict(attempt: Attempt, before: Decision) -> TryVerdict | None:
    """The coach's turn and the hand's own are never measured again, so noise cannot swap their grades."""
    seen, tried = attempt.seen, attempt.tried
    outcome = _outcome(seen, tried)
    is_repeat, is_best = (outcome == _outcome(seen, moves) for moves in (before.played, before.best))
    advice = before.for_match
    is_for_match = advice is not None and outcome == _outcome(seen, advice.moves)
    if advice and is_for_match:
        advice = replace(advice, moves=tried)
    if (is_best or is_for_match) and not (is_repeat and attempt.came_back):
        right = replace(_best(seen, tried), for_match=advice)
        return TryVerdict("right", right, before.loss, before.mistake, is_repeat)
    if is_repeat:
        grade: TryGrade = "mistake" if before.mistake else "no_mistake"
        return TryVerdict(
            grade, replace(before, played=tried, for_match=advice), before.loss, before.mistake, is_repeat
        )
    return None


def _verdict(now: Decision, before: Decision) -> TryVerdict:
    grade: TryGrade = "mistake"
    if not now.mistake and (now.loss < before.loss or not before.mistake):
        grade = "right"
    elif before.loss - now.loss >= max(before.ci95, now.ci95) + _LEAST_GAIN:
        grade = "better"
    return TryVerdict(grade, now, before.loss, before.mistake, is_repeat=False)


def _judge(seen: View, moves: Moves) -> Decision:
    from okey101.analysis.review import judge

    return judge(seen, moves, _SEED) or _best(seen, moves)


def _best(seen: View, moves: Moves) -> Decision:
    return Decision(len(seen.board.moves), moves, moves, 0.0, 0.0, mistake=False)


def _reviewed(attempt: Attempt) -> Decision | None:
    decisions = attempt.review.decisions if attempt.review else ()
    return next((each for each in decisions if each.move == len(attempt.seen.board.moves)), None)


def _outcome(seen: View, moves: Sequence[Move]) -> object:
    """What the moves leave behind, whatever their order and that of the melds."""
    after = reduce(preview, moves, seen)
    board = after.board
    melds = sorted((meld.kind, meld.numbers, sorted(meld.tiles)) for meld in board.melds)
    fines = sorted((fine.seat, fine.points) for fine in board.fines)
    minimums = [board.minimum(seat, kind) for seat in SEATS for kind in OPENING_MINIMUM]
    return after.rack, board.piles, board.stock_size, melds, fines, minimums
