"""The moves. Their JSON is that of the hand record."""

from msgspec import Struct

from okey101.rules.melds import End, Meld
from okey101.rules.tiles import Tile


class _Move(Struct, frozen=True, tag_field="do", tag=str.lower, omit_defaults=True, gc=False):
    seat: int


class Draw(_Move, frozen=True):
    """Draw from the stock."""


class Take(_Move, frozen=True):
    """Take the left neighbour's last discard."""


class Return(_Move, frozen=True):
    """Give the taken tile back. A `Draw` follows."""


class Show(_Move, frozen=True):
    """Show the indicator's twin."""


class Lay(_Move, frozen=True):
    """Lay new melds. A player's first `Lay` is their opening."""

    melds: tuple[Meld, ...]


class Add(_Move, frozen=True):
    """Add a tile to the meld with this index. A run needs `end`."""

    tile: Tile
    meld: int
    end: End | None = None


class Swap(_Move, frozen=True):
    """Put a tile in the place of an okey, and take the okey."""

    tile: Tile
    meld: int


class Discard(_Move, frozen=True):
    """Discard, which ends the turn."""

    tile: Tile


TableMove = Lay | Add | Swap
Move = Draw | Take | Return | Show | Lay | Add | Swap | Discard
