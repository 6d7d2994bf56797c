"""Results as tables and pads report them."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from okey101.rules.match import standings, totals
from okey101.rules.options import Rules
from okey101.rules.scoring import Score
from okey101.rules.seats import SEATS


class Player(Struct, frozen=True):
    """Who played one seat."""

    played_by: Literal["person", "bot", "stand_in"]
    """`stand_in`: the seat was a person's, but a bot was playing it at the end."""
    name: str = ""
    person: str | None = None
    """The hash of their token. A pad knows only names."""
    bot: str | None = None
    """The level of the bot, or of the stand-in."""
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


class Results(Struct, frozen=True, kw_only=True):
    """They replace all that is stored for a table or pad from `first_hand` on, and its match."""

    source: Literal["table", "pad"]
    teams: bool
    rules: Rules
    first_hand: int
    hands: tuple[HandResult, ...]
    match: MatchResult | None


def match_result(last: HandResult, sheet: Sequence[Sequence[int]], teams: bool) -> MatchResult:
    sums = totals(sheet)
    places = {seat: side.place for side in standings(sums, teams) for seat in side.seats}
    return MatchResult(last.ended_at, len(sheet), last.players, sums, tuple(places[seat] for seat in SEATS))
