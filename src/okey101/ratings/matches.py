"""Whose rating an ended match changes, and to what."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from okey101.ratings.model import BOTS, Rating, rate
from okey101.rules.seats import partner

_LATECOMER = "greedy"
"""Whoever took over a bot's seat is not rated for it, and counts for the others as the bot did."""


class SeatResult(NamedTuple):
    person: str | None
    bot: str | None
    place: int
    rated: bool
    abandoned: bool


def new_ratings(
    seats: Sequence[SeatResult], ratings: Mapping[str, Rating], teams: bool, hands: int
) -> dict[str, Rating]:
    """For the players in `ratings`. Whoever stayed while their partner left keeps their rating."""
    before = [
        ratings.get(seat.person or "") or BOTS[seat.bot if seat.bot and not seat.person else _LATECOMER]
        for seat in seats
    ]
    after = rate(before, [seat.place for seat in seats], teams, hands)
    changed = {}
    for number, seat in enumerate(seats):
        mate = partner(number, teams)
        was_left = not seat.abandoned and mate is not None and seats[mate].abandoned
        # A shared last place with stronger players could be a gain.
        gains_by_leaving = seat.abandoned and after[number].mu > before[number].mu
        if seat.person and seat.person in ratings:
            changed[seat.person] = before[number] if was_left or gains_by_leaving else after[number]
    return changed
