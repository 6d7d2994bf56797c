"""Every run and group that the solver needs, whatever the okey. Longer runs are made of these."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from okey101.rules.melds import LONGEST_RUN, Kind, Meld, judge
from okey101.rules.options import Rules
from okey101.rules.refusal import Refusal
from okey101.rules.tiles import COLOURS, FACE, FAKE, NUMBERS, TILE, Tile
from okey101.solver.masks import BIT, FACES

WILDS_SHIFT = 14
"""A shape's code is the mask of its plain tiles, with its number of okeys in two bits that no face uses."""


class Shape(NamedTuple):
    kind: Kind
    faces: tuple[Tile, ...]
    mask: int
    """The faces that are there themselves. Okeys stand for the others."""
    wilds: int
    value: int

    @property
    def span(self) -> int:
        """All the faces of a run, or 0 for a group. A 1 that follows 13 is the bit of number 14."""
        return BIT[self.faces[0]] * ((1 << len(self.faces)) - 1) if self.kind == "run" else 0

    def meld(self, okey: Tile) -> Meld:
        tiles = [okey if not BIT[f] & self.mask else FAKE if f == okey else f for f in self.faces]
        return Meld(**{self.kind: tuple(tiles)})


@cache
def shapes(wrap: bool) -> dict[int, Shape]:
    """By code, the most valuable meld that can be made of just those tiles."""
    found: dict[int, Shape] = {}
    for kind, faces in _rows_and_columns():
        try:  # With the fake named as the okey, no face is wild.
            value = judge(kind, faces, 0, okey=FAKE, rules=Rules(wrap=wrap)).value
        except Refusal:
            continue
        for wilds in range(3):
            for plain in combinations(faces, len(faces) - wilds):
                mask = sum(BIT[face] for face in plain)
                code = mask | wilds << WILDS_SHIFT
                if code not in found or value > found[code].value:
                    found[code] = Shape(kind, faces, mask, wilds, value)
    return found


def fitting_shapes(once: int, wilds: int, wrap: bool) -> list[Shape]:
    """The shapes that can each be made of these faces and okeys."""
    codes, by_code = _codes(wrap, wilds), shapes(wrap)
    return [by_code[code] for code in codes[codes & (FACES & ~once) == 0].tolist()]


@cache
def _codes(wrap: bool, wilds: int) -> NDArray[np.int64]:
    return np.array([code for code, shape in shapes(wrap).items() if shape.wilds <= wilds], np.int64)


def melds_of(chosen: list[Shape], okey: Tile) -> tuple[Meld, ...]:
    """The melds as a player would lay them: runs that meet are joined, and the best comes first."""
    joined: list[Shape] = []
    for shape in sorted(chosen, key=lambda shape: FACE[shape.faces[0]][1]):
        for place, low in enumerate(joined):
            if _meet(low, shape):
                faces, mask = low.faces + shape.faces, low.mask | shape.mask
                joined[place] = Shape("run", faces, mask, low.wilds + shape.wilds, low.value + shape.value)
                break
        else:
            joined.append(shape)
    joined.sort(key=lambda shape: -shape.value)
    return tuple([shape.meld(okey) for shape in joined])


def _meet(low: Shape, high: Shape) -> bool:
    return (
        BIT[low.faces[-1]] << 1 == BIT[high.faces[0]]
        and low.kind == high.kind == "run"
        and FACE[high.faces[0]][1] > FACE[low.faces[0]][1]
        and len(low.faces) + len(high.faces) <= LONGEST_RUN
    )


def _rows_and_columns() -> Iterator[tuple[Kind, tuple[Tile, ...]]]:
    for number in NUMBERS:
        for size in (3, 4, 5):
            for colour in COLOURS:
                yield "run", tuple(TILE[colour, (number + step - 1) % 13 + 1] for step in range(size))
            for colours in combinations(COLOURS, size):
                yield "group", tuple(TILE[colour, number] for colour in colours)
