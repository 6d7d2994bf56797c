"""Whether a seat that has not opened takes the discard, and whether and how it opens."""

from okey101.bots.rollout.features.outlook import outlook_after_opening, outlook_before_opening
from okey101.bots.rollout.features.situation import is_last_turn
from okey101.bots.rollout.mechanics.arranging import meldable, pair_count, value_of
from okey101.bots.rollout.mechanics.melds import Ends, table_ends
from okey101.bots.rollout.mechanics.state import BY_MELDS, BY_PAIRS, Seat, rack_of
from okey101.bots.rollout.mechanics.tiles import OKEY, Tiles, number_of, plus, size
from okey101.bots.rollout.policy.choices import begin_choice, cheapest, weigh_rack
from okey101.bots.rollout.policy.layouts import list_layouts, open_with
from okey101.bots.rollout.policy.state import OPEN, TAKE_TO_OPEN, Sim
from okey101.bots.rollout.policy.styles import BOLD, overlooks, thinks
from okey101.solver.compiled import kernel
from okey101.solver.runs import Book

_PASS = -1
_NEAR_ELDEN = 3
"""With at most so many loose tiles, a bold seat waits to open and finish at once."""


@kernel
def _choose_layout(book: Book, sim: Sim, me: Seat, topic: int) -> int:
    """One of those listed, or `_PASS`."""
    game, layouts = sim.game, sim.layout_count
    may_pass = game.taken == 0 and game.stock > 0
    if not thinks(me):
        return _PASS if may_pass and not is_last_turn(game) and overlooks(game, me, topic) else 0
    for index in range(layouts):
        if size(Tiles(sim.layouts[index].rest_once, sim.layouts[index].rest_twice)) == 1:
            return index
    if layouts == 1 and not may_pass:
        return 0
    seen = outlook_before_opening(book, sim, rack_of(me), table_ends(game))
    if me.style == BOLD and may_pass and not is_last_turn(game) and size(seen.loose) <= _NEAR_ELDEN:
        return _PASS
    begin_choice(sim, me, topic, seen)
    for index in range(layouts):
        each = sim.layouts[index]
        rest, table = Tiles(each.rest_once, each.rest_twice), Ends(each.ups, each.downs, each.fits)
        weigh_rack(sim, me, outlook_after_opening(book, sim, rest, table, each.way), each.way)
    chosen = cheapest(sim, may_pass)
    return chosen if chosen < layouts else _PASS


@kernel
def _may_open_with(book: Book, sim: Sim, me: Seat, tile: int) -> bool:
    """A quick test that spares most racks the solver."""
    rack = rack_of(me)
    if pair_count(plus(rack, tile)) >= me.minimum[BY_PAIRS]:
        return True
    if not tile & meldable(rack, sim.rules.run_places):
        return False
    # Unless it frees an okey, one tile seldom brings more than a meld of three.
    may_bring_more = thinks(me) or ((rack.once | tile) & OKEY) != 0
    return may_bring_more or value_of(book, sim, rack) + 3 * number_of(tile) + 6 >= me.minimum[BY_MELDS]


@kernel
def takes_to_open(book: Book, sim: Sim, me: Seat, tile: int) -> bool:
    return (
        _may_open_with(book, sim, me, tile)
        and list_layouts(book, sim, me, plus(rack_of(me), tile), tile) > 0
        and _choose_layout(book, sim, me, TAKE_TO_OPEN) != _PASS
    )


@kernel
def try_to_open(book: Book, sim: Sim, me: Seat) -> None:
    if list_layouts(book, sim, me, rack_of(me), sim.game.taken):
        chosen = _choose_layout(book, sim, me, OPEN)
        if chosen != _PASS:
            open_with(book, sim, me, sim.layouts[chosen])
