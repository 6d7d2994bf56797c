"""Where a seat that has opened would put an okey."""

from typing import NamedTuple

from okey101.bots.rollout.mechanics.arranging import arranged, less_a_discard
from okey101.bots.rollout.mechanics.melds import (
    after_adding,
    ends_beyond,
    may_lay_pairs,
    meld_okeys,
    table_ends,
)
from okey101.bots.rollout.mechanics.state import BY_MELDS, Seat
from okey101.bots.rollout.mechanics.tiles import (
    OKEY,
    Tiles,
    first,
    highest_face,
    is_several,
    places,
    size,
    touching,
)
from okey101.bots.rollout.policy.state import Sim
from okey101.solver.compiled import kernel
from okey101.solver.masks import FACES, count
from okey101.solver.runs import Book

AT_AN_END, IN_A_MELD, IN_A_PAIR = range(3)


class OkeyUse(NamedTuple):
    way: int
    shed: int
    """The faces that it takes along, or that can be added after it."""
    place: int
    """At an end: where it may go. In a meld: the meld's span."""
    code: int
    """Of the meld."""


@kernel
def best_okey_use(book: Book, sim: Sim, me: Seat, rack: Tiles, tile: int) -> OkeyUse:
    """The way in which one okey sheds most faces, with `tile` among them if that is a face."""
    table, run_places = table_ends(sim.game), sim.rules.run_places
    faces, tile = rack.once & FACES, tile & FACES
    room = size(rack) - 2  # Besides the okey and the discard.
    way, shed, place, code = AT_AN_END, 0, places(table.fits), 0

    held = places(faces)
    gaps = (table.ups & (held >> 1)) | (table.downs & (held << 1))
    while gaps and room:
        gap = first(gaps)
        gaps -= gap
        chain = after_adding(ends_beyond(table, gap, run_places), faces, run_places)[0]
        if count(chain) > count(shed) and (tile == 0 or (tile & chain and count(chain) <= room)):
            shed, place = chain, gap

    near = faces & ((touching(tile) | tile) if tile else touching(faces))
    if me.opened == BY_MELDS and room >= 2 and is_several(near):
        part = Tiles(near | OKEY, 0)
        melds = arranged(book, sim, less_a_discard(book, sim, part) if count(near) > room else part)
        for index in range(melds.size):
            melded = melds.chosen[index] & FACES
            if meld_okeys(melds.chosen[index]) and count(melded) > count(shed) and (tile & ~melded) == 0:
                way, shed, place, code = IN_A_MELD, melded, melds.spans[index], melds.chosen[index]

    if not shed and room and faces and may_lay_pairs(sim, me.opened):
        way, shed = IN_A_PAIR, tile if tile else highest_face(faces)
    return OkeyUse(way, shed, place, code)
