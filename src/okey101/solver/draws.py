"""What a rack is worth after each discard and each draw.

That is over a thousand racks, too many to search one by one. But a drawn tile lies in at most one meld, and
all the other melds come from a part of the rack as it was. So one table is filled with the value of every
part. It has at most 2^22 entries, however the tiles compete, and the rest is looking up.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from okey101.rules.tiles import COLOURS, NAMES, NUMBERS, TILE, Tile
from okey101.solver.masks import BIT, bits
from okey101.solver.shapes import shapes

_Numbers = NDArray[np.int16]

_KINDS = (0, *(BIT[TILE[colour, number]] for number in reversed(NUMBERS) for colour in COLOURS))
"""The okey, then the faces from high to low. Tiles are counted by kind, in this order.

It keeps the faces of a meld close together, so that NumPy gets long unbroken stretches of the table.
"""
_OKEY = 0


class _Melds(NamedTuple):
    needs: _Numbers
    """A row for each meld: how many tiles of each kind it takes from the rack."""
    values: _Numbers


def values_after_draw(
    rack: Sequence[Tile], okey: Tile, wrap: bool, discards: Sequence[Tile | None]
) -> list[dict[Tile, int]]:
    """For each discard (None keeps all), and by the tile drawn next: the value that `solve` would find.

    >>> kept, thrown = values_after_draw(["red5", "red6", "blue1"], "black9", True, [None, "red5"])
    >>> kept["red7"], thrown["red7"]
    (18, 0)
    """
    kind_of = {tile: _KINDS.index(bit) for tile, bit in bits(okey).items()}
    held = np.bincount([kind_of[tile] for tile in rack], minlength=len(_KINDS))
    kinds = np.union1d([_OKEY], np.flatnonzero(held))
    table = _values_of_parts(held, kinds, wrap)
    steps = np.array(table.strides) // table.itemsize
    flat = table.reshape(-1)

    drawn, melds = _melds_with_a_draw(wrap)
    fits = (melds.needs <= held).all(axis=1)
    drawn, values, rests = drawn[fits], melds.values[fits], (held - melds.needs[fits])[:, kinds]

    found = []
    for discard in discards:
        thrown = kinds == (kind_of[discard] if discard else -1)
        # The drawn tile may itself be the next discard. Otherwise it is in a meld, and another tile stays.
        best = np.full(len(_KINDS), flat[(held[kinds] - thrown) @ steps])
        left = rests - thrown
        meld, stays = np.nonzero((left > 0) & (left >= 0).all(axis=1, keepdims=True))
        np.maximum.at(best, drawn[meld], values[meld] + flat[(left @ steps)[meld] - steps[stays]])
        by_kind = best.tolist()
        found.append({tile: by_kind[kind_of[tile]] for tile in NAMES})
    return found


def _values_of_parts(held: NDArray[np.intp], kinds: NDArray[np.intp], wrap: bool) -> _Numbers:
    """The most that each part of a rack makes if all of it may be laid, with an axis for each of `kinds`.

    A part's highest tile is left out or lies in a meld. Either way the rest is a part that is filled already.
    """
    melds = _melds(wrap)
    fits = (melds.needs <= held).all(axis=1)
    by_highest = defaultdict(list)
    for needs, value in zip(melds.needs[fits][:, kinds].tolist(), melds.values[fits].tolist(), strict=True):
        by_highest[needs.index(1, 1)].append((needs, value))

    table = np.zeros(held[kinds] + 1, np.int16)
    having, lacking = (np.s_[:], np.s_[1:], np.s_[2:]), (np.s_[:], np.s_[:-1], np.s_[:-2])
    for axis in range(len(kinds) - 1, 0, -1):
        none_higher: tuple[slice | int, ...] = (slice(None), *[0] * (axis - 1))
        for copies in range(1, table.shape[axis]):
            parts, smaller = table[*none_higher, copies], table[*none_higher, copies - 1]
            parts[...] = smaller
            for needs, value in by_highest[axis]:
                others = needs[:1] + needs[axis + 1 :]
                with_meld = parts[*[having[count] for count in others]]
                np.maximum(with_meld, smaller[*[lacking[count] for count in others]] + value, out=with_meld)
    return table


@cache
def _melds(wrap: bool) -> _Melds:
    every = shapes(wrap).values()
    needs = np.array([shape.mask for shape in every])[:, None] & np.array(_KINDS) != 0
    melds = _Melds(needs.astype(np.int16), np.array([shape.value for shape in every], np.int16))
    melds.needs[:, _OKEY] = [shape.wilds for shape in every]
    return melds


@cache
def _melds_with_a_draw(wrap: bool) -> tuple[NDArray[np.intp], _Melds]:
    """Each meld once for each kind in it: that kind is drawn, and the other tiles come from the rack."""
    melds = _melds(wrap)
    meld, drawn = np.nonzero(melds.needs)
    return drawn, _Melds(melds.needs[meld] - np.eye(len(_KINDS), dtype=np.int16)[drawn], melds.values[meld])
