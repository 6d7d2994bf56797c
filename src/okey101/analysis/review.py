"""The coach: what each of a seat's decisions cost, judged only on what the seat could see."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from okey101.analysis.for_match import LEAST_MISTAKE, with_standings
from okey101.analysis.reasons import reason_for
from okey101.analysis.reasons.praise import PRAISES, obvious_turn
from okey101.analysis.review_types import Decision, Details, Review
from okey101.bots.candidates import candidates
from okey101.bots.layouts import Moves
from okey101.bots.search import race
from okey101.bots.simulator import Games, Simulator, joined
from okey101.bots.trade_off import Estimate, Trial
from okey101.bots.winning import for_points, plays_to_win
from okey101.notation.so_far import NO_MATCH, MatchSoFar
from okey101.rules.hand import Hand, play_all, score, start, view
from okey101.rules.moves import Discard, Draw, Show
from okey101.rules.seats import SEATS, partner
from okey101.rules.view import View

_RACE_ROLLOUTS = 40_000
_MEASURING_DEALS = 8_000
_PRAISING_DEALS = 1_500
_LEAST_PRAISED = 15.0
"""Praise is for a turn that saves at least this over the obvious one, beyond the noise."""


def review(
    hand: Hand, seat: int, seed: int = 0, effort: float = 1.0, so_far: MatchSoFar = NO_MATCH
) -> Review:
    """The seat's decisions and the parts of its score, or a `Refusal` if the hand is not over.

    Less `effort` takes as much less time, and widens the intervals.
    """
    board, scores = hand.board, score(hand)
    written = sum(scores[each].total for each in SEATS if each in (seat, partner(seat, board.teams)))
    dealt = start(hand.deal, board.rules, board.teams)
    judged = (
        judge(seen, played, seed, effort) for seen, played in _choices(dealt, board.moves, seat, so_far)
    )
    decisions = _praised_once(decision for decision in judged if decision)
    deal = round(_expected(view(dealt, seat), seed, effort))
    skill = round(sum(decision.loss for decision in decisions))
    return Review(decisions, written, deal, written - deal - skill, skill)


def judge(seen: View, played: Moves, seed: int, effort: float = 1.0) -> Decision | None:
    """The verdict on moves that end with a draw or a discard. None for a draw that was the only choice."""
    plain = for_points(seen)
    decision = _by_points(plain, played, seed, effort)
    if decision and plays_to_win(seen):
        decision = _by_standings(seen, decision, seed, effort)
    return decision and _explained(plain, decision, seed, effort)


def _by_points(seen: View, played: Moves, seed: int, effort: float) -> Decision | None:
    simulator, index = Simulator(seen, seed), len(seen.board.moves)
    field = candidates(simulator, seen)
    if _only_draws(played) and all(_only_draws(each.moves) for each in field):
        return None
    best = race(simulator, field, round(_RACE_ROLLOUTS * effort), whole_turn=True)
    decision = Decision(index, played, played, 0.0, 0.0, mistake=False)
    if best.moves != played:
        # The winner of a race was partly lucky, so the loss is measured on new deals.
        loss, ci95 = _loss(
            simulator, simulator.game_after(seen, played), best.game, _MEASURING_DEALS * effort
        )
        if loss > 0:
            decision = Decision(index, played, best.moves, loss, ci95, mistake=loss - ci95 >= LEAST_MISTAKE)
    return decision


def _by_standings(seen: View, decision: Decision, seed: int, effort: float) -> Decision:
    simulator = Simulator(seen, seed)
    to_win = race(
        simulator, candidates(simulator, seen), round(_RACE_ROLLOUTS * effort), whole_turn=True
    ).moves
    turns = decision.played, decision.best, to_win
    if len(set(turns)) == 1:
        return decision
    return with_standings(seen, decision, to_win, Trial(simulator, turns, round(_MEASURING_DEALS * effort)))


def with_reasons(hand: Hand, seat: int, found: Review) -> Review:
    """A review that was made before the coach gave reasons, with them. Its figures stay."""
    dealt, moves = start(hand.deal, hand.board.rules, hand.board.teams), hand.board.moves
    decisions = (
        _explained(view(play_all(dealt, moves[: each.move]), seat), each, seed=0, effort=1.0)
        for each in found.decisions
    )
    return replace(found, decisions=_praised_once(decisions))


def _loss(simulator: Simulator, worse: Games, better: Games, deals: float) -> tuple[float, float]:
    """The mean difference, and half the width of its interval."""
    results = simulator.run(joined([worse, better]), round(deals))
    loss = Estimate.of(results[:, 0] - results[:, 1])
    return round(loss.mean, 1), round(loss.ci95, 1)


def _explained(seen: View, decision: Decision, seed: int, effort: float) -> Decision:
    played = decision.played
    if decision.mistake and (found := reason_for(seen, played, decision.best, decision.loss)):
        return replace(decision, reason=found.code, details=found.details)
    if decision.best == played and not decision.for_match and (obvious := obvious_turn(seen)) != played:
        simulator = Simulator(seen, seed)
        worse, better = (simulator.game_after(seen, moves) for moves in (obvious, played))
        saved, ci95 = _loss(simulator, worse, better, _PRAISING_DEALS * effort)
        found = reason_for(seen, obvious, played, saved) if saved - ci95 >= _LEAST_PRAISED else None
        if found and found.code in PRAISES:
            return replace(decision, praise=PRAISES[found.code], details=found.details)
    return decision


def _praised_once(decisions: Iterable[Decision]) -> tuple[Decision, ...]:
    """Waiting to open, say, is decided anew in each turn, and praised only the first time."""
    kept: list[Decision] = []
    for each in decisions:
        is_repeat = each.praise and any(each.praise == earlier.praise for earlier in kept)
        kept.append(replace(each, praise=None, details=Details()) if is_repeat else each)
    return tuple(kept)


def _choices(hand: Hand, moves: Moves, seat: int, so_far: MatchSoFar) -> Iterator[tuple[View, Moves]]:
    """Each stretch of the seat's moves in which it saw no new tile, with the view before it."""
    first = 0
    for after, move in enumerate(moves, 1):
        if isinstance(move, Draw | Discard):
            if move.seat == seat:
                yield so_far.view(hand, seat), moves[first:after]
            hand, first = play_all(hand, moves[first:after]), after


def _only_draws(moves: Moves) -> bool:
    return all(isinstance(move, Show | Draw) for move in moves)


def _expected(seen: View, seed: int, effort: float) -> float:
    simulator = Simulator(seen, seed)
    return float(simulator.run(simulator.game(seen), round(_MEASURING_DEALS * effort)).mean())
