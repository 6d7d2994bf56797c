"""Late in a match, the coach checks its verdict on points against the standings.

A mistake has to lose on both counts, so neither a sound gamble nor playing for points is ever called one.
"""

from msgspec.structs import replace

from okey101.analysis.review_types import Decision, MatchAdvice
from okey101.bots.layouts import Moves
from okey101.bots.trade_off import Trial
from okey101.bots.winning import position
from okey101.rules.view import View

LEAST_MISTAKE = 2.0
"""A mistake costs at least this beyond the noise, since the rollouts are a model of play and no more."""


def with_standings(seen: View, decision: Decision, to_win: Moves, trial: Trial) -> Decision:
    """`decision` is by points alone, and `to_win` is the best turn for the match. The trial has all three."""
    played, for_points = decision.played, decision.best
    own, better = trial.trade_off(played, for_points), trial.trade_off(to_win, played)
    is_right = own.pays and better.gain.least <= 0
    if is_right or (own.price.least > 0 and own.gain.mean >= 0):
        # The turn that is best for points is no better for the match, so it cannot be the measure.
        decision = Decision(decision.move, played, played, 0.0, 0.0, mistake=False)
        if better.gain.least > 0 and (loss := round(-better.price.mean, 1)) > 0:
            ci95 = round(better.price.ci95, 1)
            decision = Decision(decision.move, played, to_win, loss, ci95, loss - ci95 >= LEAST_MISTAKE)
    elif own.gain.mean + own.gain.ci95 >= 0:
        decision = replace(decision, mistake=False)
    advised = played if is_right else to_win
    trade = trial.trade_off(advised, for_points)
    if not trade.pays:
        return decision
    price, chance = round(trade.price.mean, 1), round(trade.chance, 3)
    return replace(decision, for_match=MatchAdvice(position(seen), advised, price, chance))
