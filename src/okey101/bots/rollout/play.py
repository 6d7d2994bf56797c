"""Playing positions out."""

from okey101.bots.rollout import state
from okey101.bots.rollout.dealing import deal_hidden
from okey101.bots.rollout.discards import choose_discard
from okey101.bots.rollout.moves import discard, note, write_scores
from okey101.bots.rollout.opening import forget, receive, solve_rack, takes_to_open, try_to_open
from okey101.bots.rollout.patience import lay_or_hold, takes_to_lay
from okey101.bots.rollout.racks import more
from okey101.bots.rollout.state import DISCARDING, DRAWING, LAYING, UNSOLVED
from okey101.rules.fines import FINE
from okey101.solver.compiled import Record, entry, kernel
from okey101.solver.masks import less


@kernel
def _draw_or_take(book: Record, sim: Record, me: Record) -> None:
    game = sim.game
    tile = game.offered
    if tile and (takes_to_lay(book, sim, me, tile) if me.opened else takes_to_open(book, sim, me, tile)):
        game.taken = tile
    else:
        game.seen_once, game.seen_twice = more(game.seen_once, game.seen_twice, tile)
        game.stock -= 1
        tile = sim.pool[game.stock]
    note(sim, (state.TAKE if game.taken else state.DRAW, 0, 0, 0))
    receive(book, sim, me, tile)
    game.phase = LAYING


@kernel
def _lay(book: Record, sim: Record, me: Record) -> None:
    game = sim.game
    if game.turn < 4 and game.indicator & me.once & ~game.taken:
        me.fines -= FINE
        game.indicator = 0
        note(sim, (state.SHOW, 0, 0, 0))
    if not me.opened:
        try_to_open(book, sim, me)
    if me.opened and (me.opened_in < game.turn or sim.add_when_opening):
        lay_or_hold(book, sim, me)
    game.phase = DISCARDING
    if game.taken:
        me.once, me.twice = less(me.once, me.twice, game.taken)
        me.value, me.fines = UNSOLVED, me.fines + FINE * sim.return_fine
        game.taken, game.offered, game.phase = 0, 0, DRAWING
        note(sim, (state.RETURN, 0, 0, 0))


@kernel
def play_out(book: Record, sim: Record, position: Record) -> int:
    """What the careful seats write together. Racks that the position lacks are those dealt last."""
    sim.game = position
    game = sim.game
    for seat in range(4):
        each, dealt = game.seats[seat], sim.dealt[seat]
        if not each.once:
            each.once, each.twice, each.value = dealt.once, dealt.twice, dealt.value
            each.loose, each.loose_twice = dealt.loose, dealt.loose_twice
    sim.entries = sim.choices = 0
    while True:
        me = game.seats[game.on_turn]
        if me.value == UNSOLVED and not me.opened:
            solve_rack(book, sim, me)
        if game.phase == DRAWING:
            _draw_or_take(book, sim, me)
        if game.phase == LAYING:
            _lay(book, sim, me)
        if game.phase == DISCARDING:
            tile = game.discard if game.discard else choose_discard(sim, me)
            discard(sim, me, tile)
            if not me.once or not game.stock:
                break
            forget(me, tile)
            game.on_turn, game.turn = game.on_turn + 1 & 3, game.turn + 1
            game.phase, game.discard = DRAWING, 0
    write_scores(sim)
    result = 0
    for seat in range(4):
        result += sim.scores[seat] * game.seats[seat].careful
    return result


@entry
def simulate(book: Record, sim: Record, games: Record, results: Record) -> None:
    """Play each game out on the same deals of the hidden tiles, one deal for each row of `results`."""
    for sample in range(len(results)):
        deal_hidden(book, sim, games[0])
        for index in range(len(games)):
            play_out(book, sim, games[index])
            for seat in range(4):
                results[sample, index, seat] = sim.scores[seat]
