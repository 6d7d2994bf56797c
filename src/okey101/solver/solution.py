"""What a rack is worth before opening."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from okey101.notation.rack import check_rack
from okey101.rules.board import OPENING_MINIMUM
from okey101.rules.hand import RACK_SIZE
from okey101.rules.melds import Meld
from okey101.rules.options import DEFAULT, Rules
from okey101.rules.tiles import Tile, okey_of
from okey101.solver.masks import BIT, Masks, masks_of
from okey101.solver.melds import best_choice
from okey101.solver.pairs import count_pairs
from okey101.solver.shapes import melds_of


class Solution(Struct, frozen=True, gc=False):
    value: int
    """What `melds` are worth."""
    melds: tuple[Meld, ...]
    """The most valuable runs and groups that leave a tile to discard."""
    pairs: int
    """The most pairs that leave a tile to discard."""
    can_open: bool
    """Whether either is enough for the first opening of a hand."""


def solve(rack: Sequence[Tile], indicator: Tile, rules: Rules = DEFAULT) -> Solution:
    """The exact best of a rack, or a `Refusal` if no hand could hold these tiles.

    >>> solve(["red12", "red13", "red1", "black5"], indicator="yellow2").value
    26
    """
    okey = okey_of(indicator)
    masks = _checked_masks(rack, indicator, okey)
    value, chosen = best_choice(masks, rules.wrap, keep_discard=True)
    pairs = count_pairs(masks)
    can_open = value >= OPENING_MINIMUM["melds"] or pairs >= OPENING_MINIMUM["pairs"]
    return Solution(value, melds_of(chosen, okey), pairs, can_open)


def _checked_masks(rack: Sequence[Tile], indicator: Tile, okey: Tile) -> Masks:
    """Checking tile by tile takes longer than solving, so it is left for a rack that does not add up."""
    held = 0
    with suppress(KeyError):
        masks = once, twice, wilds = masks_of(rack, okey)
        held = once.bit_count() + (twice & ~BIT[indicator]).bit_count() + min(wilds, 2)
    if held != len(rack) or held > RACK_SIZE + 1:
        check_rack(rack, indicator)
    return masks
