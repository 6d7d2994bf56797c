"""How a seat that has opened lays. It is quick rather than exact: swaps, melds, adds, and then okeys.

A careful seat is asked before each move. What it holds back gives the others no new place, and may yet
help a loose tile into a meld.
"""

from okey101.bots.rollout.features.outlook import outlook_after_opening
from okey101.bots.rollout.features.situation import is_last_turn
from okey101.bots.rollout.mechanics.arranging import arranged, choose_pairs, less_a_discard, pair_tiles
from okey101.bots.rollout.mechanics.melds import (
    Ends,
    both_ends,
    ends_beyond,
    may_lay_pairs,
    meld_ends,
    meld_tiles,
    table_ends,
)
from okey101.bots.rollout.mechanics.moves import add, end_lay, lay_meld, lay_pairs, swap
from okey101.bots.rollout.mechanics.state import BY_MELDS, Game, Seat, rack_of
from okey101.bots.rollout.mechanics.tiles import (
    OKEY,
    Tiles,
    among,
    colour_of,
    completing,
    highest_face,
    okeys,
    places,
    size,
    without,
)
from okey101.bots.rollout.policy.choices import begin_choice, cheapest, weigh_rack
from okey101.bots.rollout.policy.okeys import IN_A_MELD, IN_A_PAIR, best_okey_use
from okey101.bots.rollout.policy.state import LAY, SPEND_OKEY, Sim
from okey101.bots.rollout.policy.styles import overlooks, thinks
from okey101.solver.compiled import kernel
from okey101.solver.masks import FACES
from okey101.solver.runs import Book


@kernel
def _asks_the_network(book: Book, sim: Sim, me: Seat, rest: Tiles, new_ends: Ends) -> bool:
    table = table_ends(sim.game)
    after = outlook_after_opening(book, sim, rest, both_ends(table, new_ends), me.opened)
    topic = SPEND_OKEY if okeys(rest) < okeys(rack_of(me)) else LAY
    # Only the hope of finishing with the okey, which doubles, is worth putting a finish off for.
    if size(after.loose) <= 1 and (topic == LAY or rest.once & OKEY or is_last_turn(sim.game)):
        return True
    begin_choice(sim, me, topic, outlook_after_opening(book, sim, rack_of(me), table, me.opened))
    weigh_rack(sim, me, after, me.opened)
    return cheapest(sim, True) == 0


@kernel
def _lays(book: Book, sim: Sim, me: Seat, tiles: Tiles, new_ends: Ends) -> bool:
    """Whether the seat may and will put these tiles on the table."""
    game, rest = sim.game, without(rack_of(me), tiles)
    if game.taken:  # It has to be used, and is no discard until it is.
        return size(rest) > ((game.taken & ~tiles.once) != 0)
    if not rest.once or sim.is_trying:
        return False
    if not thinks(me):
        return not overlooks(game, me, tiles.once)
    return game.stock == 0 or _asks_the_network(book, sim, me, rest, new_ends)


@kernel
def _addable(game: Game, me: Seat) -> int:
    """While a taken tile is unused: only that, or what may lead up to it."""
    fitting = me.once & game.fits
    if not game.taken:
        return fitting
    return game.taken if game.taken & fitting else fitting & colour_of(game.taken)


@kernel
def _add_tiles(book: Book, sim: Sim, me: Seat) -> None:
    game = sim.game
    held, untried = 0, _addable(game, me)
    while untried:
        tile = highest_face(untried)
        new_ends = ends_beyond(table_ends(game), places(tile), sim.rules.run_places)
        if _lays(book, sim, me, Tiles(tile, 0), new_ends):
            add(sim, me, tile, places(tile))
        else:
            held |= tile
        untried = _addable(game, me) & ~held


@kernel
def _lay_melds(book: Book, sim: Sim, me: Seat) -> None:
    """Those that need no okey."""
    faces, melds = among(rack_of(me), FACES), sim.to_lay
    best = arranged(book, sim, faces if me.once & OKEY else less_a_discard(book, sim, faces))
    # Asking about one meld can overwrite `best`.
    melds.size = best.size
    for index in range(best.size):
        melds.chosen[index], melds.spans[index] = best.chosen[index], best.spans[index]
    for index in range(melds.size):
        code, span = melds.chosen[index], melds.spans[index]
        if _lays(book, sim, me, meld_tiles(code), meld_ends(code, span, sim.rules.run_places)):
            lay_meld(sim, me, code, span)
            end_lay(sim)


@kernel
def _spends_okey(book: Book, sim: Sim, me: Seat) -> bool:
    game, run_places = sim.game, sim.rules.run_places
    use = best_okey_use(book, sim, me, rack_of(me), game.taken)
    if not use.shed and (not game.fits or game.taken & FACES):
        return False
    if use.way == IN_A_MELD:
        tiles, new_ends = meld_tiles(use.code), meld_ends(use.code, use.place, run_places)
    elif use.way == IN_A_PAIR:
        tiles, new_ends = Tiles(use.shed | OKEY, 0), Ends(0, 0, 0)
    else:
        bridged = use.place if use.shed else 0
        tiles, new_ends = Tiles(OKEY, 0), ends_beyond(table_ends(game), bridged, run_places)
    if not _lays(book, sim, me, tiles, new_ends):
        return False
    if use.way == IN_A_MELD:
        lay_meld(sim, me, use.code, use.place)
        end_lay(sim)
    elif use.way == IN_A_PAIR:
        lay_pairs(sim, me, 0, use.shed)
    else:
        add(sim, me, OKEY, use.place)
    return True


@kernel
def lay_tiles(book: Book, sim: Sim, me: Seat) -> None:
    game, run_places = sim.game, sim.rules.run_places
    while True:
        while me.once & game.swaps:
            swap(sim, me, highest_face(me.once & game.swaps))
        if game.taken & ~completing(me.once, run_places):
            _add_tiles(book, sim, me)
        if me.opened == BY_MELDS and me.once & completing(me.once, run_places):
            _lay_melds(book, sim, me)
        if me.twice & FACES and may_lay_pairs(sim, me.opened):
            twins = choose_pairs(rack_of(me), 0, game.taken)[0]
            if twins and _lays(book, sim, me, pair_tiles(twins, 0), Ends(0, 0, 0)):
                lay_pairs(sim, me, twins, 0)
        _add_tiles(book, sim, me)
        if not (me.once & OKEY and size(rack_of(me)) > 1 and _spends_okey(book, sim, me)):
            return
