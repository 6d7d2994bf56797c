"""A rack's most valuable melds, and its pairs."""

from okey101.bots.rollout.mechanics.melds import meld_size
from okey101.bots.rollout.mechanics.state import ARRANGEMENTS, Arrangement, World
from okey101.bots.rollout.mechanics.tiles import (
    OKEY,
    Tiles,
    among,
    completing,
    first,
    highest_face,
    minus,
    okeys,
    size,
    touching,
    with_okeys,
    without,
)
from okey101.rules.melds import LONGEST_RUN
from okey101.solver.compiled import kernel
from okey101.solver.masks import FACES, count
from okey101.solver.runs import Book
from okey101.solver.value import add_runs, best_value

_SCATTER = 0x2545F4914F6CDD1D
"""An odd number without a pattern. The top bits of its product with a rack depend on every tile."""
_TOP_BITS = 64 - (ARRANGEMENTS - 1).bit_length()


@kernel
def meldable(rack: Tiles, run_places: int) -> int:
    """The faces that may be in a meld with tiles of this rack."""
    if rack.twice & OKEY:
        return FACES | OKEY
    return OKEY | (touching(rack.once) if rack.once & OKEY else completing(rack.once, run_places))


@kernel
def _valued(book: Book, world: World, rack: Tiles) -> Arrangement:
    # Without the tiles that cannot matter, more racks are the same rack, and are found in the cache.
    once, twice = among(rack, meldable(rack, world.rules.run_places))
    found = world.arrangements[(((once + 3 * twice) * _SCATTER) >> _TOP_BITS) & (ARRANGEMENTS - 1)]
    if found.once != once or found.twice != twice:
        work = world.work
        found.value = best_value(book, work, once & FACES, twice & FACES, okeys(rack))
        found.once, found.twice, found.size, found.complete = once, twice, work.size, 0
        for index in range(work.size):
            found.chosen[index] = work.chosen[index]
    return found


@kernel
def value_of(book: Book, world: World, rack: Tiles) -> int:
    return _valued(book, world, rack).value


@kernel
def _join_runs(melds: Arrangement) -> None:
    """The solver's runs have at most five tiles. Players lay two that meet as one."""
    kept = 0
    for index in range(melds.size):
        code, span = melds.chosen[index], melds.spans[index]
        below = melds.spans[kept - 1] if kept else 0
        if (below << 1) & span and not below & span and count(below) + meld_size(code) <= LONGEST_RUN:
            melds.chosen[kept - 1] += code
            melds.spans[kept - 1] |= span
        else:
            melds.chosen[kept], melds.spans[kept] = code, span
            kept += 1
    melds.size = kept


@kernel
def arranged(book: Book, world: World, rack: Tiles) -> Arrangement:
    """The rack's best melds. The record is the cache's own, so asking about another rack may overwrite it."""
    found = _valued(book, world, rack)
    if not found.complete:
        once, twice, wilds = add_runs(book, found, found.once & FACES, found.twice & FACES, okeys(rack))
        left = with_okeys(once, wilds)
        used = without(Tiles(found.once, found.twice), Tiles(left.once, left.twice | twice))
        found.used_once, found.used_twice, found.complete = used.once, used.twice, 1
        _join_runs(found)
    return found


@kernel
def used_by(melds: Arrangement) -> Tiles:
    return Tiles(melds.used_once, melds.used_twice)


@kernel
def less_a_discard(book: Book, world: World, rack: Tiles) -> Tiles:
    """The rack; or, if its melds would leave nothing, the rack less the tile that they miss least."""
    if size(used_by(arranged(book, world, rack))) < size(rack):
        return rack
    best, kept, untried = -1, 0, rack.once
    while untried:
        tile = first(untried)
        untried -= tile
        value = value_of(book, world, minus(rack, tile))
        if value > best:
            best, kept = value, tile
    return minus(rack, kept)


@kernel
def pair_count(rack: Tiles) -> int:
    return count(rack.twice & FACES) + okeys(rack)


@kernel
def choose_pairs(rack: Tiles, wilds: int, taken: int) -> tuple[int, int]:
    """The faces to lay twice, and those to lay with one of `wilds` okeys. A discard is kept."""
    twins, lone, singles = rack.twice & FACES, rack.once & ~rack.twice & FACES, 0
    for _ in range(min(wilds, count(lone))):
        singles |= taken if taken & lone & ~singles else highest_face(lone & ~singles)
    if 2 * count(twins | singles) == size(rack):
        if twins & ~taken:
            twins -= first(twins & ~taken)
        elif singles:
            singles -= first(singles)
        else:
            twins = 0
    return twins, singles


@kernel
def pair_tiles(twins: int, singles: int) -> Tiles:
    once, twice = with_okeys(twins | singles, count(singles))
    return Tiles(once, twice | twins)
