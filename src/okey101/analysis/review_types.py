"""What the coach says about a hand. Points are penalties, and a team's when the hand was played in teams."""

from typing import Literal

from msgspec import Struct

from okey101.notation.so_far import MatchPosition
from okey101.rules.moves import Move
from okey101.rules.tiles import Tile

MistakeKind = Literal["fine", "opening", "building", "shedding", "okey", "finish", "feeding", "other"]
"""Reasons, grouped as a player would think of them."""


class Details(Struct, frozen=True, omit_defaults=True):
    """What fills the blanks of a reason's sentence. None of its tiles is an okey."""

    tile: Tile | None = None
    other: Tile | None = None
    """The tile that it is compared with."""
    tiles: tuple[Tile, ...] = ()
    others: tuple[Tile, ...] = ()
    size: int | None = None
    """Of an opening or of a rack's melds: points, or a count of pairs."""
    points: int | None = None
    count: int | None = None
    versus: int | None = None
    """The figure that `size`, `points` or `count` is compared with."""
    okeys: int = 0
    """How many okeys go with `tiles`."""
    last_turn: bool = False
    """Whether the reason needs another turn, which the stock is unlikely to give."""


class MatchAdvice(Struct, frozen=True):
    """A turn that the standings call for, against the one that is best for points."""

    position: MatchPosition
    moves: tuple[Move, ...]
    points: float
    """What it is expected to cost."""
    chance: float
    """What it adds to the chance of first place, from 0 to 1."""


class Decision(Struct, frozen=True):
    """Whether to draw or take, or what to lay and discard. A take is judged with the rest of its turn."""

    move: int
    """The index of its first move among the hand's moves."""
    played: tuple[Move, ...]
    best: tuple[Move, ...]
    """The best moves from the same position: `played`, if nothing better was found."""
    loss: float
    """The points that `played` is expected to cost over `best`."""
    ci95: float
    """Half the width of the 95% interval of `loss`."""
    mistake: bool
    """Whether the loss is beyond the sampling noise."""
    reason: str | None = None
    """Why `best` is better, if one thing explains it: a message of the area `reason`."""
    praise: str | None = None
    """Why this was a hard decision made well, if it was: a message of the same area."""
    details: Details = Details()
    for_match: MatchAdvice | None = None
    """Only where the standings change the advice. If it was played, it is `best`, and has no loss."""


class Review(Struct, frozen=True):
    """One seat's hand. `deal + luck + skill == score`."""

    decisions: tuple[Decision, ...]
    score: int
    deal: int
    """What the dealt rack was expected to write."""
    luck: int
    """What the draws and the others' play added to that; below zero, they were kind."""
    skill: int
    """What the seat's own decisions added: the sum of their losses."""
