"""The match: totals over its hands, and who wins."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from okey101.rules.seats import SEATS

MatchLength = Literal[1, 3, 5, 7, 9, 11]


class Standing(Struct, frozen=True):
    """A player, or a team. Equal totals share a place."""

    seats: tuple[int, ...]
    total: int
    place: int
    gap: int
    """Points behind the leader."""


def totals(hands: Iterable[Sequence[int]]) -> tuple[int, ...]:
    """Each seat's sum over the scores of these hands."""
    return tuple(map(sum, zip([0] * 4, *hands, strict=True)))


def sides(teams: bool) -> tuple[tuple[int, ...], ...]:
    return ((0, 2), (1, 3)) if teams else tuple((seat,) for seat in SEATS)


def side_totals(scores: Sequence[int], teams: bool) -> tuple[int, ...]:
    return tuple(sum(scores[seat] for seat in side) for side in sides(teams))


def standings(scores: Sequence[int], teams: bool) -> tuple[Standing, ...]:
    """The sides from best to worst, given each seat's total.

    >>> [(s.seats, s.place) for s in standings([10, 5, 5, 40], teams=False)]
    [((1,), 1), ((2,), 1), ((0,), 3), ((3,), 4)]
    """
    sums = side_totals(scores, teams)
    return tuple(
        Standing(side, total, 1 + sum(other < total for other in sums), total - min(sums))
        for total, side in sorted(zip(sums, sides(teams), strict=True))
    )
