"""A rack, sorted by what can become of its tiles. The features of racks and of discards are read off this."""

from typing import NamedTuple

from okey101.bots.rollout.mechanics.arranging import arranged, used_by
from okey101.bots.rollout.mechanics.melds import (
    Ends,
    after_adding,
    both_ends,
    may_lay_pairs,
    meld_ends,
    meld_okeys,
    meld_size,
)
from okey101.bots.rollout.mechanics.state import BY_MELDS, Arrangement, World
from okey101.bots.rollout.mechanics.tiles import (
    Tiles,
    among,
    columns,
    completing,
    faces_at,
    highest_face,
    minus,
    number_of,
    other_colours,
    touching,
    without,
)
from okey101.solver.compiled import kernel
from okey101.solver.masks import FACES
from okey101.solver.runs import Book


class Outlook(NamedTuple):
    rack: Tiles
    value: int
    """Of the melds on the rack."""
    loose: Tiles
    """The tiles that have no place yet. Okeys are not among them."""
    spare: int
    """The faces that have a place, and could leave it at no cost to other tiles."""
    freeing: int
    """The faces that would free an okey from one of its melds."""
    table: Ends
    """Of the melds that are laid."""
    reach: Ends
    """Of those and the rack's own, once all that has a place is laid."""


@kernel
def _read_melds(melds: Arrangement, table: Ends, run_places: int) -> tuple[int, int, Ends]:
    """The spare faces, the freeing ones, and the ends together with the table's."""
    spare, freeing, ends = 0, 0, table
    for index in range(melds.size):
        code, span = melds.chosen[index], melds.spans[index]
        outer = faces_at(span & ~((span << 1) & (span >> 1))) if span else FACES
        spare |= (code & outer) * (meld_size(code) > 3)
        freeing |= ((faces_at(span) if span else columns(code & FACES)) & ~code) * (meld_okeys(code) > 0)
        ends = both_ends(ends, meld_ends(code, span, run_places))
    return spare, freeing, ends


@kernel
def outlook_before_opening(book: Book, world: World, rack: Tiles, table: Ends) -> Outlook:
    """Only melds count as a place, since only they count toward the opening."""
    melds = arranged(book, world, rack)
    spare, freeing, reach = _read_melds(melds, table, world.rules.run_places)
    return Outlook(
        rack, melds.value, among(without(rack, used_by(melds)), FACES), spare, freeing, table, reach
    )


@kernel
def outlook_after_opening(book: Book, world: World, rack: Tiles, table: Ends, way: int) -> Outlook:
    """A tile has a place if it can be laid or added without an okey."""
    run_places = world.rules.run_places
    value, loose, spare, reach = 0, among(rack, FACES), 0, table
    if way == BY_MELDS and loose.once & completing(loose.once, run_places):
        melds = arranged(book, world, loose)
        value, loose = melds.value, without(loose, used_by(melds))
        spare, _, reach = _read_melds(melds, table, run_places)
    if loose.twice and may_lay_pairs(world, way):
        loose = among(loose, ~loose.twice)
    added, reach = after_adding(reach, loose.once, run_places)
    added |= loose.once & world.game.swaps
    return Outlook(rack, value, minus(loose, added), spare | added, 0, table, reach)


@kernel
def one_tile_away(ends: Ends, links: int) -> int:
    """The faces that could be added to a run once one of the faces `links` has been."""
    return faces_at(((ends.ups & links) << 1) | ((ends.downs & links) >> 1))


@kernel
def ends_to_come(live: int) -> tuple[int, int, int]:
    """The faces above, below and beside a meld that another seat could still make of live faces."""
    a, b, c = other_colours(live)
    return (live << 1) & (live << 2) & (live << 3), (live >> 1) & (live >> 2) & (live >> 3), a & b & c


@kernel
def best_near_meld(faces: int) -> int:
    """The highest number that an okey would put into a meld with another of these faces, or 0."""
    near = faces & touching(faces)
    return number_of(highest_face(near)) if near else 0
