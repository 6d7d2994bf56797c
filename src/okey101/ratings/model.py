"""Ratings from the places in a match: openskill's model, with this game's luck as its noise."""

from collections.abc import Sequence
from math import sqrt

from msgspec import Struct

from okey101.rules.match import sides


class Rating(Struct, frozen=True):
    mu: float
    sigma: float


NEWCOMER = Rating(0.0, 20.0)
BOTS = {"novice": Rating(-29.5, 0.0), "greedy": Rating(0.0, 0.0), "expert": Rating(22.9, 0.0)}


def rate(ratings: Sequence[Rating], places: Sequence[int], teams: bool, hands: int) -> tuple[Rating, ...]:
    """Each seat's rating after a match."""
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(beta=100 / sqrt(hands), tau=0.3)
    seats = sides(teams)
    after = model.rate(
        [[model.rating(ratings[seat].mu, ratings[seat].sigma) for seat in side] for side in seats],
        ranks=[places[side[0]] for side in seats],
    )
    by_seat = {
        seat: Rating(each.mu, each.sigma)
        for side, rated in zip(seats, after, strict=True)
        for seat, each in zip(side, rated, strict=True)
    }
    return tuple(by_seat[seat] for seat in sorted(by_seat))


def shown(rating: Rating) -> int:
    return round(1500 + 5 * rating.mu)


def is_provisional(rating: Rating) -> bool:
    return rating.sigma > 12
