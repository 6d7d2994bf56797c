"""Sets of tiles, and questions that are asked of all their faces at once.

A tile is its bit, as in `okey101.solver.masks`: a row of 16 bits a colour, so that shifting by one gives the
next number. Here the okey is a bit too. A *place* is where a tile lies in a run. It is the tile's bit, but
for a 1 that follows 13, whose place is that of number 14.
"""

from typing import NamedTuple

from okey101.solver.compiled import kernel
from okey101.solver.masks import COLUMN, FACES, ROW, count, highest, less, lowest, total

OKEY = 1
ONES = COLUMN << 1
HIGH_ONES = COLUMN << 14
_ONE_TO_HIGH_ONE = 13


class Tiles(NamedTuple):
    once: int
    """The faces that are there at all."""
    twice: int
    """Those of them of which both copies are there."""


@kernel
def plus(tiles: Tiles, faces: int) -> Tiles:
    """With one more of each of these faces."""
    return Tiles(tiles.once | faces, tiles.twice | (tiles.once & faces))


@kernel
def minus(tiles: Tiles, faces: int) -> Tiles:
    """With one fewer of each of these faces."""
    once, twice = less(tiles.once, tiles.twice, faces)
    return Tiles(once, twice)


@kernel
def without(tiles: Tiles, others: Tiles) -> Tiles:
    return minus(minus(tiles, others.once), others.twice)


@kernel
def among(tiles: Tiles, faces: int) -> Tiles:
    return Tiles(tiles.once & faces, tiles.twice & faces)


@kernel
def with_okeys(faces: int, number: int) -> Tiles:
    return Tiles(faces | (OKEY * (number > 0)), OKEY * (number > 1))


@kernel
def size(tiles: Tiles) -> int:
    return count(tiles.once) + count(tiles.twice)


@kernel
def copies(tiles: Tiles, faces: int) -> int:
    """How many of the tiles have one of these faces."""
    return count(tiles.once & faces) + count(tiles.twice & faces)


@kernel
def okeys(tiles: Tiles) -> int:
    return (tiles.once & OKEY) + (tiles.twice & OKEY)


@kernel
def points(tiles: Tiles) -> int:
    """The sum of their numbers, without the okeys."""
    return total(tiles.once) + total(tiles.twice)


@kernel
def first(mask: int) -> int:
    """Its lowest bit alone."""
    return mask & -mask


@kernel
def is_several(mask: int) -> bool:
    return mask != first(mask)


@kernel
def number_of(tile: int) -> int:
    return lowest(tile) & 15


@kernel
def colour_of(tile: int) -> int:
    """All the faces of its colour."""
    return ROW << (lowest(tile) & 48)


@kernel
def columns(faces: int) -> int:
    """These faces' numbers, in every colour."""
    return ((faces | (faces >> 16) | (faces >> 32) | (faces >> 48)) & ROW) * COLUMN


@kernel
def from_number(number: int) -> int:
    """The faces of this number and above."""
    return (ROW & (-1 << min(max(number, 0), 14))) * COLUMN


@kernel
def highest_face(faces: int) -> int:
    """One of those with the highest number."""
    return first(faces & (COLUMN << highest(columns(faces) & ROW)))


@kernel
def lowest_face(faces: int) -> int:
    """One of those with the lowest number."""
    return first(faces & (COLUMN << lowest(columns(faces))))


@kernel
def places(faces: int) -> int:
    """Where in a run these faces could lie."""
    return (faces & FACES) | ((faces & ONES) << _ONE_TO_HIGH_ONE)


@kernel
def faces_at(some_places: int) -> int:
    return (some_places & FACES) | ((some_places & HIGH_ONES) >> _ONE_TO_HIGH_ONE)


@kernel
def beside(mask: int) -> int:
    """One number up, and one down."""
    return (mask << 1) | (mask >> 1)


@kernel
def two_apart(mask: int) -> int:
    return (mask << 2) | (mask >> 2)


@kernel
def other_colours(faces: int) -> tuple[int, int, int]:
    """The faces, moved round by one, two and three colours."""
    return (
        ((faces << 16) | (faces >> 48)) & FACES,
        ((faces << 32) | (faces >> 32)) & FACES,
        ((faces << 48) | (faces >> 16)) & FACES,
    )


@kernel
def completing(faces: int, run_places: int) -> int:
    """The faces that make a meld with two of these, without an okey."""
    a, b, c = other_colours(faces & FACES)
    in_two_colours = (a & b) | (c & (a | b))
    row = places(faces) & run_places
    above, between, below = (row << 1) & (row << 2), (row << 1) & (row >> 1), (row >> 1) & (row >> 2)
    return faces_at((above | between | below) & run_places) | in_two_colours


@kernel
def touching(faces: int) -> int:
    """The faces that may make a meld with one of these and an okey."""
    a, b, c = other_colours(faces & FACES)
    row = places(faces)
    return faces_at(beside(row) | two_apart(row)) | a | b | c
