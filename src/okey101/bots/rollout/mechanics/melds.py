"""Runs and groups, as the solver gives them: a code and a span. And where melds can grow."""

from typing import NamedTuple

from okey101.bots.rollout.mechanics.state import BY_PAIRS, Game, World
from okey101.bots.rollout.mechanics.tiles import (
    HIGH_ONES,
    Tiles,
    beside,
    columns,
    faces_at,
    number_of,
    places,
    with_okeys,
)
from okey101.rules.melds import LONGEST_RUN
from okey101.solver.compiled import kernel
from okey101.solver.masks import FACES, count, total
from okey101.solver.shapes import WILDS_SHIFT

_LONGEST_CHAIN = 4
"""Of tiles that are added one after another. More would be a run of their own."""


class Ends(NamedTuple):
    ups: int
    """The places above runs."""
    downs: int
    """The places below runs."""
    fits: int
    """All the faces that can be added, also to groups."""


@kernel
def table_ends(game: Game) -> Ends:
    return Ends(game.ups, game.downs, game.fits)


@kernel
def both_ends(one: Ends, other: Ends) -> Ends:
    return Ends(one.ups | other.ups, one.downs | other.downs, one.fits | other.fits)


@kernel
def meld_okeys(code: int) -> int:
    return (code >> WILDS_SHIFT) & 3


@kernel
def meld_tiles(code: int) -> Tiles:
    return with_okeys(code & FACES, meld_okeys(code))


@kernel
def meld_size(code: int) -> int:
    return count(code & FACES) + meld_okeys(code)


@kernel
def meld_value(code: int, span: int) -> int:
    if span:
        return total(span) + count(span & HIGH_ONES)
    return number_of(code & FACES) * meld_size(code)


@kernel
def run_ends(span: int, run_places: int) -> int:
    return 0 if count(span) == LONGEST_RUN else beside(span) & ~span & run_places


@kernel
def group_ends(code: int) -> int:
    return 0 if meld_size(code) == 4 else columns(code & FACES) & ~code


@kernel
def meld_ends(code: int, span: int, run_places: int) -> Ends:
    ends = run_ends(span, run_places) if span else group_ends(code)
    return Ends(ends & (span << 1), ends & (span >> 1), faces_at(ends))


@kernel
def ends_beyond(ends: Ends, filled: int, run_places: int) -> Ends:
    """The new ends of runs, once these places are filled."""
    ups, downs = ((ends.ups & filled) << 1) & run_places, ((ends.downs & filled) >> 1) & run_places
    return Ends(ups, downs, faces_at(ups | downs))


@kernel
def after_adding(ends: Ends, faces: int, run_places: int) -> tuple[int, Ends]:
    """Which of the faces can be added, also one after another, and the ends that are then left."""
    held = places(faces) & run_places
    ups, downs = ends.ups & held, ends.downs & held
    for _ in range(_LONGEST_CHAIN - 1):
        ups |= (ups << 1) & held
        downs |= (downs >> 1) & held
    added = faces_at(ups | downs) | (faces & ends.fits)
    new_ups = (ends.ups | (ups << 1)) & ~ups & run_places
    new_downs = (ends.downs | (downs >> 1)) & ~downs & run_places
    return added, Ends(new_ups, new_downs, (ends.fits & ~added) | faces_at(new_ups | new_downs))


@kernel
def may_lay_pairs(world: World, way: int) -> bool:
    """For a seat that opened in this way."""
    for seat in range(4 if world.rules.pairs_after_melds else 0):
        if world.game.seats[seat].opened == BY_PAIRS:
            return True
    return way == BY_PAIRS
