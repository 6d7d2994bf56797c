"""Whether some tiles can be on one rack."""

from collections import Counter
from collections.abc import Sequence

from okey101.rules.hand import RACK_SIZE
from okey101.rules.refusal import Refusal
from okey101.rules.tiles import ORDER, Tile, okey_of


def check_rack(rack: Sequence[Tile], indicator: Tile, words: Sequence[str] | None = None) -> None:
    """Refuse a rack that no set allows. `words` holds what was typed for each tile, to be quoted."""
    okey_of(indicator)
    copies = Counter([indicator])
    for tile, word in zip(rack, words or rack, strict=True):
        if tile not in ORDER:
            raise Refusal("unknown_tile", name=tile)
        copies[tile] += 1
        if copies[tile] > 2:
            raise Refusal("second_twin" if tile == indicator else "third_copy", word=word, tile=tile)
    if len(rack) > RACK_SIZE + 1:
        raise Refusal("rack_too_large", have=len(rack), most=RACK_SIZE + 1)
