"""Ratings from the places in a match: openskill's Bradley-Terry model, with this game's luck as its noise.

Levels are in points a hand, with `greedy` at 0. docs/ratings.md says how the constants were fitted.
"""

from collections.abc import Sequence
from math import sqrt, tanh

from msgspec import Struct
from openskill.models import BradleyTerryFull

from okey101.rules.match import sides


class Rating(Struct, frozen=True):
    """A level, and the standard deviation of what is known of it."""

    mu: float
    sigma: float


NEWCOMER = Rating(0.0, 16.0)
BOTS = {"novice": Rating(-32.5, 0.0), "greedy": Rating(0.0, 0.0), "expert": Rating(26.5, 0.0)}

_SINGLES_NOISE = 68.0
_TEAMS_NOISE = 118.0
_DRIFT = 0.3
"""How far a level may move from one match to the next."""
_SINGLES_WORTH = 0.6
"""A player's three pairings share that player's luck, so each is worth less than a match between two."""
_ESTABLISHED_SIGMA = 13.0
_SHOWN_FOR_GREEDY = 1500
_SHOWN_A_POINT = 4


def noise(teams: bool, hands: int) -> float:
    """The luck of one side in a match: openskill's beta."""
    return (_TEAMS_NOISE if teams else _SINGLES_NOISE) / sqrt(hands)


def rate(ratings: Sequence[Rating], places: Sequence[int], teams: bool, hands: int) -> tuple[Rating, ...]:
    """Each seat's rating after a match. Places start at 1; ties share one, and so do partners."""
    # The library has no weight for a pairing. Its steps follow the variance, so that is scaled instead.
    scale = sqrt(_worth(teams))
    # With the library's own gamma, sigma would hardly fall under this much noise.
    model = BradleyTerryFull(beta=noise(teams, hands), tau=_DRIFT * scale, gamma=lambda *_: 1.0)
    table = sides(teams)
    after = model.rate(
        [[model.rating(ratings[seat].mu, ratings[seat].sigma * scale) for seat in side] for side in table],
        ranks=[places[side[0]] for side in table],
    )
    by_seat = {
        seat: Rating(each.mu, each.sigma / scale)
        for side, rated in zip(table, after, strict=True)
        for seat, each in zip(side, rated, strict=True)
    }
    return tuple(by_seat[seat] for seat in sorted(by_seat))


def chance(side: Sequence[Rating], other: Sequence[Rating], hands: int) -> float:
    """That `side`, a player or two partners, finishes ahead of `other`. A tie counts as half.

    This is the curve by which `rate` judges a result. The library's `predict_win` uses a steeper one.
    """
    teams = len(side) > 1
    lead = sum(each.mu for each in side) - sum(each.mu for each in other)
    doubt = _worth(teams) * sum(each.sigma**2 + _DRIFT**2 for each in (*side, *other))
    return (1 + tanh(lead / sqrt(doubt + 2 * noise(teams, hands) ** 2) / 2)) / 2


def shown(rating: Rating) -> int:
    """The number that players see."""
    return round(_SHOWN_FOR_GREEDY + _SHOWN_A_POINT * rating.mu)


def is_provisional(rating: Rating) -> bool:
    return rating.sigma > _ESTABLISHED_SIGMA


def _worth(teams: bool) -> float:
    return 1.0 if teams else _SINGLES_WORTH
