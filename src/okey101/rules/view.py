"""What one seat may see."""

from msgspec import Struct

from okey101.rules.board import Board
from okey101.rules.tiles import Tile


class View(Struct, frozen=True, gc=False):
    """A seat's own rack, in order, and the public board. It holds nothing else, so it can leak nothing."""

    seat: int
    rack: tuple[Tile, ...]
    board: Board
