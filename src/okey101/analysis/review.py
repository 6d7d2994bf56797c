"""The coach: what each of a seat's decisions cost, judged only on what the seat could see."""

from collections.abc import Iterator
from math import sqrt
from statistics import NormalDist

from msgspec.structs import replace

from okey101.analysis.reasons import reason_for
from okey101.analysis.review_types import Decision, Review
from okey101.bots.candidates import candidates
from okey101.bots.layouts import Moves
from okey101.bots.search import race
from okey101.bots.simulator import Simulator, joined
from okey101.rules.hand import Hand, play_all, score, start, view
from okey101.rules.moves import Discard, Draw, Show
from okey101.rules.seats import SEATS, partner
from okey101.rules.view import View

_RACE_ROLLOUTS = 40_000
_MEASURING_DEALS = 8_000
_LEAST_MISTAKE = 2.0
"""A mistake costs at least this beyond the noise, since the rollouts are a model of play and no more."""
_Z95 = NormalDist().inv_cdf(0.975)


def review(hand: Hand, seat: int, seed: int = 0, effort: float = 1.0) -> Review:
    """The seat's decisions and the parts of its score, or a `Refusal` if the hand is not over.

    Less `effort` takes as much less time, and widens the intervals.
    """
    board, scores = hand.board, score(hand)
    written = sum(scores[each].total for each in SEATS if each in (seat, partner(seat, board.teams)))
    dealt = start(hand.deal, board.rules, board.teams)
    judged = (judge(seen, played, seed, effort) for seen, played in _choices(dealt, board.moves, seat))
    decisions = tuple(decision for decision in judged if decision)
    deal = round(_expected(view(dealt, seat), seed, effort))
    skill = round(sum(decision.loss for decision in decisions))
    return Review(decisions, written, deal, written - deal - skill, skill)


def judge(seen: View, played: Moves, seed: int, effort: float = 1.0) -> Decision | None:
    """The verdict on moves that end with a draw or a discard. None for a draw that was the only choice."""
    simulator, index = Simulator(seen, seed), len(seen.board.moves)
    field = candidates(simulator, seen)
    if _only_draws(played) and all(_only_draws(each.moves) for each in field):
        return None
    best = race(simulator, field, round(_RACE_ROLLOUTS * effort), whole_turn=True)
    if best.moves != played:
        # The winner of a race was partly lucky, so the loss is measured on new deals.
        games = joined([simulator.game_after(seen, played), best.game])
        results = simulator.run(games, round(_MEASURING_DEALS * effort))
        losses = results[:, 0] - results[:, 1]
        loss = round(float(losses.mean()), 1)
        ci95 = round(_Z95 * float(losses.std()) / sqrt(len(losses)), 1)
        if loss > 0:
            mistake = loss - ci95 >= _LEAST_MISTAKE
            return _explained(seen, Decision(index, played, best.moves, loss, ci95, mistake))
    return Decision(index, played, played, 0.0, 0.0, mistake=False)


def _explained(seen: View, decision: Decision) -> Decision:
    if decision.mistake and (found := reason_for(seen, decision.played, decision.best, decision.loss)):
        return replace(decision, reason=found.code, details=found.details)
    return decision


def _choices(hand: Hand, moves: Moves, seat: int) -> Iterator[tuple[View, Moves]]:
    """Each stretch of the seat's moves in which it saw no new tile, with the view before it."""
    first = 0
    for after, move in enumerate(moves, 1):
        if isinstance(move, Draw | Discard):
            if move.seat == seat:
                yield view(hand, seat), moves[first:after]
            hand, first = play_all(hand, moves[first:after]), after


def _only_draws(moves: Moves) -> bool:
    return all(isinstance(move, Show | Draw) for move in moves)


def _expected(seen: View, seed: int, effort: float) -> float:
    simulator = Simulator(seen, seed)
    return float(simulator.run(simulator.game(seen), round(_MEASURING_DEALS * effort)).mean())
