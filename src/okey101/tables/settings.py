"""What the host chooses for a table."""

from typing import Final, Literal, get_args

from msgspec import Struct

from okey101.rules.match import MatchLength
from okey101.rules.options import DEFAULT, Rules
from okey101.rules.refusal import Refusal

Level = Literal["novice", "greedy", "expert"]
Pace = Literal["slow", "normal", "fast", "instant"]

SECONDS_A_MOVE: dict[Pace, float] = {"slow": 1.5, "normal": 0.8, "fast": 0.35, "instant": 0.0}
STAND_IN: Level = "greedy"
PROGRAM: Final = "program"
"""Stands in the place of a level for a bot that someone runs as a client."""


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    hands: MatchLength = 3
    teams: bool = False
    rules: Rules = DEFAULT
    clock: Literal[0, 30, 60, 90] = 0
    """Seconds a turn; 0 for no clock."""
    aids: bool = True
    listed: bool = False
    pace: Pace = "normal"
    """How fast the bots move. Once the match has started, only this and `listed` can change."""


def online_length(hands: int | None) -> MatchLength:
    """A pad's length as a table's, which has fewer to choose from."""
    lengths: tuple[MatchLength, ...] = get_args(MatchLength)
    for length in lengths:
        if length == hands:
            return length
    raise Refusal("online_match_length", lengths=", ".join(map(str, lengths)))
