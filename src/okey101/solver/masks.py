"""Tiles as bits.

A face is bit `16 * colour + number`. A rack is the faces that it holds `once` or more, those that it holds
`twice`, and its number of `wilds`. A fake is the bit of the okey's printed face.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from okey101.rules.tiles import COLOURS, FACE, FAKE, NUMBERS, Tile
from okey101.solver.compiled import intrinsic, kernel

COLUMN = 0x0001_0001_0001_0001
"""Shifted left by a number: that number in all four colours."""
ROW = 0x3FFE
"""The thirteen faces of the first colour."""
FACES = ROW * COLUMN
_WITH_1, _WITH_2, _WITH_4, _WITH_8 = (
    COLUMN * sum(1 << number for number in NUMBERS if number & digit) for digit in (1, 2, 4, 8)
)
"""The faces whose number has this binary digit."""

BIT: dict[Tile, int] = {tile: 1 << 16 * COLOURS.index(c) + n for tile, (c, n) in FACE.items()}

Masks = tuple[int, int, int]
"""`once`, `twice` and `wilds`."""


@cache
def bits(okey: Tile) -> dict[Tile, int]:
    """The bit that each tile plays as in a hand with this okey. The okey has none."""
    return BIT | {FAKE: BIT[okey], okey: 0}


def masks_of(tiles: Iterable[Tile], okey: Tile) -> Masks:
    once = twice = wilds = 0
    for bit in map(bits(okey).__getitem__, tiles):
        twice |= once & bit
        once |= bit
        if not bit:
            wilds += 1
    return once, twice, wilds


def _false() -> Any:
    """Tells LLVM that a mask of 0 has a defined count too. A browser has no llvmlite, and never asks."""
    from llvmlite import ir

    return ir.IntType(1)(0)


count: Callable[[int], int] = intrinsic(lambda builder, mask: builder.ctpop(mask), "int64")
"""In a kernel: how many bits are set."""
lowest: Callable[[int], int] = intrinsic(lambda builder, mask: builder.cttz(mask, _false()), "int64")
"""In a kernel: the place of the lowest set bit."""
highest: Callable[[int], int] = intrinsic(
    lambda builder, mask: builder.xor(builder.ctlz(mask, _false()), mask.type(63)), "int64"
)
"""In a kernel: the place of the highest set bit."""


@kernel
def less(once: int, twice: int, mask: int) -> tuple[int, int]:
    """A rack less one tile of each of these faces."""
    return (once & ~mask) | (twice & mask), twice & ~mask


@kernel
def total(mask: int) -> int:
    """The sum of the faces' numbers, taken one binary digit at a time."""
    ones = count(mask & _WITH_1) + 2 * count(mask & _WITH_2)
    fours = count(mask & _WITH_4) + 2 * count(mask & _WITH_8)
    return ones + 4 * fours
