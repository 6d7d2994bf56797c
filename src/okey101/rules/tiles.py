"""Tiles. A tile is its name: `red1` to `black13`, or `fake`. An okey goes by its printed face."""

from collections.abc import Iterable
from functools import cache

from okey101.rules.refusal import Refusal

Tile = str

COLOURS = ("red", "yellow", "blue", "black")
NUMBERS = range(1, 14)
FAKE: Tile = "fake"
OKEY_POINTS = 101

TILE: dict[tuple[str, int], Tile] = {(c, n): f"{c}{n}" for c in COLOURS for n in NUMBERS}
FACE: dict[Tile, tuple[str, int]] = {tile: face for face, tile in TILE.items()}
NAMES: tuple[Tile, ...] = (*FACE, FAKE)
ORDER: dict[Tile, int] = {tile: index for index, tile in enumerate(NAMES)}
FULL_SET: tuple[Tile, ...] = tuple(tile for tile in NAMES for _ in range(2))

_OKEYS = {tile: TILE[colour, number % 13 + 1] for tile, (colour, number) in FACE.items()}


def okey_of(indicator: Tile) -> Tile:
    """The wild tile of a hand.

    >>> okey_of("blue13")
    'blue1'
    """
    if indicator not in _OKEYS:
        raise Refusal("bad_indicator", name=indicator)
    return _OKEYS[indicator]


def face(tile: Tile, okey: Tile) -> tuple[str, int]:
    """The colour and number that a tile plays as when it is not wild."""
    return FACE[okey if tile == FAKE else tile]


def tile_playing(colour: str, number: int, okey: Tile) -> Tile:
    """The tile that plays as this face without being wild: the fake, for the okey's own face."""
    tile = TILE[colour, number]
    return FAKE if tile == okey else tile


def points(tile: Tile, okey: Tile) -> int:
    """What a tile costs when it is left on an opened rack."""
    return OKEY_POINTS if tile == okey else face(tile, okey)[1]


def rack_points(rack: Iterable[Tile], okey: Tile) -> int:
    return sum(map(_points_by_tile(okey).__getitem__, rack))


@cache
def _points_by_tile(okey: Tile) -> dict[Tile, int]:
    return {tile: points(tile, okey) for tile in NAMES}


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """By colour, then number, with fakes last. All racks then share the same few strings."""
    return tuple(map(NAMES.__getitem__, sorted(map(ORDER.__getitem__, tiles))))


def without(rack: tuple[Tile, ...], tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """The rack less these tiles, all of which must be on it."""
    left = list(rack)
    for tile in tiles:
        if tile not in ORDER:
            raise Refusal("unknown_tile", name=tile)
        if tile not in left:
            raise Refusal("not_on_rack", tile=tile)
        left.remove(tile)
    return tuple(left)
