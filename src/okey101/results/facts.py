"""Results as tables and pads report them."""

from collections.abc import Collection, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from okey101.rules.match import Standing, standings, totals
from okey101.rules.options import Rules
from okey101.rules.scoring import Score
from okey101.rules.seats import SEATS


class Player(Struct, frozen=True):
    """Who played one seat."""

    played_by: Literal["person", "bot", "stand_in"]
    """`stand_in`: the seat was a person's, but a bot was playing it at the end."""
    name: str = ""
    person: str | None = None
    """Their player's id, or their token's hash. A pad knows only names."""
    bot: str | None = None
    """The level of the bot, or of the stand-in. `program` for a bot that someone ran, which has a name."""
    stand_in_turns: int = 0
    """In how many of the person's turns a stand-in or a timeout moved for them."""


class HandResult(Struct, frozen=True):
    number: int
    ended_at: float | None
    """None where it was never stored."""
    players: tuple[Player, ...]
    scores: tuple[Score, ...]


class MatchResult(Struct, frozen=True):
    """The players are those of the last hand. Tuples are by seat, and partners share a place."""

    ended_at: float | None
    hands: int
    players: tuple[Player, ...]
    totals: tuple[int, ...]
    places: tuple[int, ...]
    abandoned: tuple[int, ...] = ()
    """The seats that are placed last for leaving."""
    rated: tuple[int, ...] = ()
    """The seats whose ratings it changes."""


class Results(Struct, frozen=True, kw_only=True):
    """They replace all that is stored for a table or pad from `first_hand` on, and its match."""

    source: Literal["table", "pad"]
    teams: bool
    rules: Rules
    first_hand: int
    hands: tuple[HandResult, ...]
    match: MatchResult | None
    tournament: str | None = None
    """The code of the tournament that it is a match of."""


def ranking(sums: Sequence[int], teams: bool, abandoned: Collection[int]) -> tuple[Standing, ...]:
    """The standings, with the sides of those who abandoned the match sharing the last place.

    >>> [(side.seats, side.place) for side in ranking([5, 10, 20, 40], False, abandoned=[0])]
    [((1,), 1), ((2,), 2), ((3,), 3), ((0,), 4)]
    """
    sides = standings(sums, teams)
    if not abandoned:
        return sides
    stayed = [side for side in sides if not any(seat in abandoned for seat in side.seats)]
    return (
        *(replace(side, place=1 + sum(other.total < side.total for other in stayed)) for side in stayed),
        *(replace(side, place=len(sides)) for side in sides if side not in stayed),
    )


def match_result(
    last: HandResult, sheet: Sequence[Sequence[int]], teams: bool, abandoned: tuple[int, ...] = ()
) -> MatchResult:
    sums = totals(sheet)
    places = {seat: side.place for side in ranking(sums, teams, abandoned) for seat in side.seats}
    by_seat = tuple(places[seat] for seat in SEATS)
    return MatchResult(last.ended_at, len(sheet), last.players, sums, by_seat, abandoned)
