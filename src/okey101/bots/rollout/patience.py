"""What a careful seat may pass up after opening. It tries the moves, looks at the result, and goes back."""

from okey101.bots.rollout import state
from okey101.bots.rollout.choices import chooses, unseen
from okey101.bots.rollout.discards import choose_discard
from okey101.bots.rollout.laying import can_lay, lay_all, swap_all
from okey101.bots.rollout.moves import add
from okey101.bots.rollout.racks import more, places, size
from okey101.solver.compiled import Record, kernel
from okey101.solver.masks import FACES


@kernel
def takes_to_lay(book: Record, sim: Record, me: Record, tile: int) -> bool:
    usable = can_lay(book, sim, me, tile)
    if not usable or not me.careful:
        return usable
    sim.saved, entries = sim.game, sim.entries
    sim.game.taken = tile
    me.once, me.twice = more(me.once, me.twice, tile)
    lay_all(book, sim, me)
    usable, rest = sim.game.taken == 0, (me.once, me.twice)
    sim.game, sim.entries = sim.saved, entries
    return usable and chooses(sim, me, state.TAKE_TO_LAY, rest, int(tile & rest[0] != 0))


@kernel
def lay_or_hold(book: Record, sim: Record, me: Record) -> None:
    """Tiles that are held back give the others no new place, and the neighbour may discard what fits them."""
    game = sim.game
    swap_all(sim, me)
    held, fits, taken, entries = (me.once, me.twice), game.fits, game.taken, sim.entries
    may_hold = me.careful != 0 and game.stock != 0 and taken & ~fits == 0
    if may_hold:
        sim.saved = game
    lay_all(book, sim, me)
    rest = me.once, me.twice
    if not may_hold or game.taken or not 1 < size(*rest) < size(*held) - (taken != 0):
        return
    game.discard = tile = choose_discard(sim, me)
    if tile & FACES & held[0] & ~fits:
        live, both_live = unseen(game, me)
        new_places = size(game.fits & ~fits & live, game.fits & ~fits & both_live)
        me.once, me.twice = held
        if chooses(sim, me, state.LAY_NOW, rest, new_places):
            me.once, me.twice = rest
        else:
            sim.game, sim.entries = sim.saved, entries
            game.discard = tile
            if taken:
                add(sim, me, taken, places(taken))
