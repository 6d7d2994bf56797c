"""Whether a seat that has opened takes the discard."""

from okey101.bots.rollout.features.outlook import outlook_after_opening
from okey101.bots.rollout.mechanics.melds import after_adding, may_lay_pairs, table_ends
from okey101.bots.rollout.mechanics.moves import take
from okey101.bots.rollout.mechanics.state import BY_MELDS, Seat, rack_of
from okey101.bots.rollout.mechanics.tiles import OKEY, colour_of, completing, plus, size
from okey101.bots.rollout.policy.choices import begin_choice, cheapest, weigh_rack
from okey101.bots.rollout.policy.laying import lay_tiles
from okey101.bots.rollout.policy.okeys import best_okey_use
from okey101.bots.rollout.policy.state import TAKE_TO_LAY, Sim
from okey101.bots.rollout.policy.styles import GREEDY, overlooks, thinks
from okey101.solver.compiled import kernel
from okey101.solver.masks import FACES, count
from okey101.solver.runs import Book


@kernel
def _can_lay(book: Book, sim: Sim, me: Seat, tile: int) -> bool:
    """Whether the tile could reach the table. It is sure only for a seat that holds nothing back."""
    game, run_places = sim.game, sim.rules.run_places
    rack = plus(rack_of(me), tile)
    if tile & (game.fits | game.swaps) or (tile == OKEY and game.fits):
        return True
    if me.opened == BY_MELDS and size(rack) > 3 and tile & completing(me.once, run_places):
        return True
    if size(rack) > 2 and tile & rack.twice & FACES and may_lay_pairs(sim, me.opened):
        return True
    added = after_adding(table_ends(game), rack.once, run_places)[0]
    if tile & added and count(added & colour_of(tile)) < size(rack):
        return True
    return (me.once & OKEY) != 0 and tile != OKEY and best_okey_use(book, sim, me, rack, tile).shed != 0


@kernel
def takes_to_lay(book: Book, sim: Sim, me: Seat, tile: int) -> bool:
    game = sim.game
    if not _can_lay(book, sim, me, tile) or overlooks(game, me, tile):
        return False
    if me.style == GREEDY:
        return True
    # Try it: take the tile, lay until it is used, look at the rack, and go back.
    sim.before_trying, entries, sim.is_trying = game, sim.entries, True
    take(sim, me)
    lay_tiles(book, sim, me)
    is_used, after = (
        game.taken == 0,
        outlook_after_opening(book, sim, rack_of(me), table_ends(game), me.opened),
    )
    sim.game, sim.entries, sim.is_trying = sim.before_trying, entries, False
    if not is_used or not thinks(me):
        return is_used
    begin_choice(
        sim, me, TAKE_TO_LAY, outlook_after_opening(book, sim, rack_of(me), table_ends(game), me.opened)
    )
    weigh_rack(sim, me, after, me.opened)
    return cheapest(sim, True) == 0
