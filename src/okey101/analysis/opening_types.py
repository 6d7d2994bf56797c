"""The question "Can I open?" about a rack on a real table, and its answer."""

from typing import Annotated

from msgspec import Meta, Struct

from okey101.rules.melds import TableMeld
from okey101.rules.options import DEFAULT, Rules
from okey101.rules.tiles import Tile

_Size = Annotated[int, Meta(ge=0, le=999)]


class RackQuestion(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The body of `POST /api/solve`. Tiles are as people type them, which includes their JSON names."""

    indicator: str
    tiles: str = ""
    rules: Rules = DEFAULT
    melds_to_beat: _Size = 0
    """The highest opening so far, which counts under `rising_opening`."""
    pairs_to_beat: _Size = 0


class Opener(Struct, frozen=True):
    """A tile with which the rack would open: by melds worth `value`, by so many `pairs`, or both ways."""

    tile: Tile
    value: int | None
    pairs: int | None


class RackAnswer(Struct, frozen=True):
    indicator: Tile
    okey: Tile
    rack: tuple[Tile, ...]
    melds: tuple[TableMeld, ...]
    value: int
    melds_needed: int
    pairs: tuple[TableMeld, ...]
    pairs_needed: int
    opens_with_melds: bool
    opens_with_pairs: bool
    lacks_discard: bool
    """It would open if every tile could be laid."""
    discard: Tile | None
    """On a full rack, the discard that leaves the most `openers` to be drawn."""
    openers: tuple[Opener, ...]
    """Empty if the rack opens as it is."""
