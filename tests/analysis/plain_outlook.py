"""The answer to "Can I open?" found the plain way, by solving the rack after each discard and each draw."""

from msgspec.structs import replace

from okey101.analysis.opening_types import Opener
from okey101.rules.hand import RACK_SIZE
from okey101.rules.tiles import FULL_SET, in_order, without
from okey101.solver import solve


def with_plain_outlook(found, rules):
    """This answer, with its `discard` and `openers` worked out again."""
    if found.opens_with_melds or found.opens_with_pairs:
        return replace(found, discard=None, openers=())
    rack, unseen = found.rack, without(FULL_SET, [found.indicator, *found.rack])

    def openers(kept):
        for tile in in_order(set(unseen)):
            best = solve((*kept, tile), found.indicator, rules)
            value = best.value if best.value >= found.melds_needed else None
            pairs = best.pairs if best.pairs >= found.pairs_needed else None
            if value or pairs:
                yield Opener(tile, value, pairs)

    if len(rack) <= RACK_SIZE:
        return replace(found, discard=None, openers=tuple(openers(rack)))
    outlooks = [(tile, tuple(openers(without(rack, [tile])))) for tile in in_order(set(rack) - {found.okey})]
    discard, best = max(outlooks, key=lambda each: sum(unseen.count(opener.tile) for opener in each[1]))
    return replace(found, discard=discard if best else None, openers=best)
