"""The ways to open that a seat considers. They are listed in `sim.layouts`, the biggest by melds first."""

from okey101.bots.rollout.mechanics.arranging import (
    arranged,
    choose_pairs,
    less_a_discard,
    pair_count,
    pair_tiles,
    used_by,
    value_of,
)
from okey101.bots.rollout.mechanics.melds import (
    Ends,
    both_ends,
    meld_ends,
    meld_tiles,
    meld_value,
    table_ends,
)
from okey101.bots.rollout.mechanics.moves import end_lay, lay_meld, lay_pairs, mark_opening
from okey101.bots.rollout.mechanics.state import BY_MELDS, BY_PAIRS, Arrangement, Seat
from okey101.bots.rollout.mechanics.tiles import (
    OKEY,
    Tiles,
    copies,
    is_several,
    lowest_face,
    minus,
    okeys,
    without,
)
from okey101.bots.rollout.policy.state import Layout, Sim
from okey101.bots.rollout.policy.styles import thinks
from okey101.solver.compiled import kernel
from okey101.solver.masks import FACES, count
from okey101.solver.runs import Book


@kernel
def _offer(sim: Sim, rack: Tiles, tile: int, rest: Tiles, table: Ends) -> bool:
    """Begin a layout, unless it does not use the tile, leaves the same as another, or there is no room."""
    if sim.layout_count == len(sim.layouts) or (tile and copies(rest, tile) == copies(rack, tile)):
        return False
    for index in range(sim.layout_count):
        if sim.layouts[index].rest_once == rest.once and sim.layouts[index].rest_twice == rest.twice:
            return False
    layout = sim.layouts[sim.layout_count]
    layout.rest_once, layout.rest_twice = rest
    layout.ups, layout.downs, layout.fits = table
    sim.layout_count += 1
    return True


@kernel
def _offer_melds(sim: Sim, rack: Tiles, tile: int, melds: Arrangement, held: int) -> None:
    rest, table, value = rack, table_ends(sim.game), 0
    for index in range(melds.size):
        if not held & (1 << index):
            code, span = melds.chosen[index], melds.spans[index]
            rest = without(rest, meld_tiles(code))
            table = both_ends(table, meld_ends(code, span, sim.rules.run_places))
            value += meld_value(code, span)
    if _offer(sim, rack, tile, rest, table):
        layout = sim.layouts[sim.layout_count - 1]
        layout.way, layout.size, layout.held = BY_MELDS, value, held
        layout.once, layout.twice = melds.once, melds.twice


@kernel
def _offer_holding_back(sim: Sim, rack: Tiles, tile: int, melds: Arrangement, minimum: int) -> None:
    """Without each meld that the opening can spare, and without as many as it can."""
    all_held, surplus = 0, melds.value - minimum
    for index in range(melds.size):
        value = meld_value(melds.chosen[index], melds.spans[index])
        if melds.value - value >= minimum:
            _offer_melds(sim, rack, tile, melds, 1 << index)
        if value <= surplus:
            all_held, surplus = all_held | (1 << index), surplus - value
    if is_several(all_held):
        _offer_melds(sim, rack, tile, melds, all_held)


@kernel
def _list_melds(book: Book, sim: Sim, me: Seat, rack: Tiles, tile: int) -> None:
    minimum, part = me.minimum[BY_MELDS], less_a_discard(book, sim, rack)
    melds = arranged(book, sim, part)
    if melds.value < minimum:
        return
    _offer_melds(sim, rack, tile, melds, 0)
    if not thinks(me):
        return
    _offer_holding_back(sim, rack, tile, melds, minimum)
    # Tiles that can be added to the table later may leave their partners free for better melds.
    addable = used_by(melds).once & sim.game.fits
    if part.once & OKEY and value_of(book, sim, minus(part, OKEY)) >= minimum:
        melds = arranged(book, sim, minus(part, OKEY))
        _offer_melds(sim, rack, tile, melds, 0)
        _offer_holding_back(sim, rack, tile, melds, minimum)
    if is_several(addable) and value_of(book, sim, minus(part, addable)) >= minimum:
        _offer_melds(sim, rack, tile, arranged(book, sim, minus(part, addable)), 0)
    while addable:
        kept = lowest_face(addable)
        addable -= kept
        if value_of(book, sim, minus(part, kept)) >= minimum:
            part = minus(part, kept)
            _offer_melds(sim, rack, tile, arranged(book, sim, part), 0)


@kernel
def _list_pairs(sim: Sim, me: Seat, rack: Tiles, tile: int) -> None:
    """With all the okeys, and with fewer."""
    for wilds in range(okeys(rack), -1, -1):
        twins, singles = choose_pairs(rack, wilds, tile)
        pairs, rest = count(twins | singles), without(rack, pair_tiles(twins, singles))
        if pairs >= me.minimum[BY_PAIRS] and _offer(sim, rack, tile, rest, table_ends(sim.game)):
            layout = sim.layouts[sim.layout_count - 1]
            layout.way, layout.size, layout.once, layout.twice = BY_PAIRS, pairs, singles & FACES, twins


@kernel
def list_layouts(book: Book, sim: Sim, me: Seat, rack: Tiles, tile: int) -> int:
    """How many there are. Each lays `tile`, unless that is 0."""
    sim.layout_count = 0
    if value_of(book, sim, rack) >= me.minimum[BY_MELDS]:
        _list_melds(book, sim, me, rack, tile)
    if pair_count(rack) >= me.minimum[BY_PAIRS]:
        _list_pairs(sim, me, rack, tile)
    return sim.layout_count


@kernel
def open_with(book: Book, sim: Sim, me: Seat, layout: Layout) -> None:
    mark_opening(sim, me, layout.way, layout.size)
    if layout.way == BY_PAIRS:
        lay_pairs(sim, me, layout.twice, layout.once)
        return
    melds = arranged(book, sim, Tiles(layout.once, layout.twice))
    for index in range(melds.size):
        if not layout.held & (1 << index):
            lay_meld(sim, me, melds.chosen[index], melds.spans[index])
    end_lay(sim)
