"""The most pairs of a rack."""

from collections import Counter
from collections.abc import Sequence

from okey101.rules.melds import Meld
from okey101.rules.tiles import Tile, points
from okey101.solver.masks import Masks, bits, masks_of


def best_pairs(
    rack: Sequence[Tile], okey: Tile, using: Tile | None = None, *, keep_discard: bool = True
) -> tuple[Meld, ...]:
    """The most pairs, among those that hold the tile `using` if one is given. Okeys go with high tiles.

    >>> best_pairs(["red2", "red2", "red9", "black4", "blue6"], okey="blue6")
    (Meld(pair=('red9', 'blue6')), Meld(pair=('red2', 'red2')))
    """
    counts = Counter(rack)
    wilds = counts.pop(okey, 0)
    tiles = sorted(counts, key=lambda tile: (tile != using, -points(tile, okey)))
    singles = [tile for tile in tiles if counts[tile] == 1]
    pairs = [(tile, okey) for tile in singles[:wilds]]
    if wilds - len(pairs) == 2:
        pairs.append((okey, okey))
    pairs += [(tile, tile) for tile in tiles if counts[tile] == 2]
    if using == okey and wilds == 1 and pairs and not singles:
        pairs[0] = (pairs[0][0], okey)
    pairs.sort(key=lambda pair: using not in pair)
    if keep_discard and pairs and 2 * len(pairs) == len(rack):
        pairs.pop()
    if using is not None and not any(using in pair for pair in pairs):
        return ()
    return tuple(Meld(pair=pair) for pair in pairs)


def count_pairs(masks: Masks) -> int:
    """How many pairs `best_pairs` finds."""
    once, twice, wilds = masks
    size = once.bit_count() + twice.bit_count() + wilds
    return min(twice.bit_count() + wilds, max(size - 1, 0) // 2)


def pairs_after_draw(rack: Sequence[Tile], okey: Tile) -> dict[Tile, int]:
    """By the tile drawn next: how many pairs `best_pairs` would find."""
    once, twice, wilds = masks_of(rack, okey)
    return {
        tile: count_pairs((once | bit, twice | once & bit, wilds + (tile == okey)))
        for tile, bit in bits(okey).items()
    }
