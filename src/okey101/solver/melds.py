"""The most valuable runs and groups of a rack."""

import threading
from collections.abc import Iterator, Sequence

from okey101.rules.melds import Meld
from okey101.rules.options import Rules
from okey101.rules.tiles import Tile
from okey101.solver.masks import BIT, Masks, bits, masks_of
from okey101.solver.records import new_record
from okey101.solver.runs import book_of_runs
from okey101.solver.shapes import Shape, fitting_shapes, melds_of, shapes
from okey101.solver.value import Work, choose_melds

Choice = tuple[int, list[Shape]]
"""A value, and the melds that make it."""


class _Space(threading.local):
    """Each thread's own working space, since kernels run outside the GIL."""

    def __init__(self) -> None:
        self.work = new_record(Work)
        self.chosen = self.work["chosen"]


_space = _Space()


def best_melds(
    rack: Sequence[Tile], okey: Tile, rules: Rules, using: Tile | None = None, *, keep_discard: bool = True
) -> tuple[Meld, ...]:
    """The most valuable runs and groups, among those that hold the tile `using` if one is given.

    >>> best_melds(["red12", "red13", "blue6", "black1"], "blue6", Rules())
    (Meld(run=('blue6', 'red12', 'red13')),)
    """
    masks = masks_of(rack, okey)
    _, chosen = best_choice(masks, rules.wrap, keep_discard)
    if using is not None:
        bit = bits(okey)[using]
        if not any(_holds(shape, bit) for shape in chosen):
            _, chosen = max(_choices_with(bit, masks, rules.wrap, keep_discard), default=(0, []))
    return melds_of(chosen, okey)


def best_choice(masks: Masks, wrap: bool, keep_discard: bool) -> Choice:
    value, size, has_discard = choose_melds(book_of_runs(wrap), _space.work, *masks)
    if keep_discard and size and not has_discard:
        once, _, wilds = masks
        rests = [_less(masks, bit, 0) for bit in BIT.values() if bit & once]
        rests += [_less(masks, 0, 1)] if wilds else []
        return max(best_choice(rest, wrap, keep_discard=False) for rest in rests)
    by_code = shapes(wrap)
    return value, [by_code[code] for code in _space.chosen[:size].tolist()]


def _choices_with(bit: int, masks: Masks, wrap: bool, keep_discard: bool) -> Iterator[Choice]:
    for shape in fitting_shapes(masks[0], masks[2], wrap):
        if _holds(shape, bit) and (any(rest := _less(masks, shape.mask, shape.wilds)) or not keep_discard):
            value, chosen = best_choice(rest, wrap, keep_discard)
            yield value + shape.value, [shape, *chosen]


def _holds(shape: Shape, bit: int) -> bool:
    return bool(shape.mask & bit if bit else shape.wilds)


def _less(masks: Masks, mask: int, used: int) -> Masks:
    once, twice, wilds = masks
    return once & ~mask | twice & mask, twice & ~mask, wilds - used
