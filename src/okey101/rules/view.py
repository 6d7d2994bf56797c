"""What one seat may see."""

from msgspec import Struct

from okey101.rules.board import Board
from okey101.rules.match import Standing
from okey101.rules.tiles import Tile


class View(Struct, frozen=True, gc=False):
    """A seat's own rack, in order, and what is public. It holds nothing else, so it can leak nothing."""

    seat: int
    rack: tuple[Tile, ...]
    board: Board
    standings: tuple[Standing, ...] = ()
    """The sides of the match before this hand, best first. Empty if the hand is no part of a match."""
    hands_left: int = 0
    """How many hands of the match follow this one."""
