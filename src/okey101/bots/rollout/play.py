"""Playing positions out."""

import numpy as np
from numpy.typing import NDArray

from okey101.bots.rollout.mechanics import moves
from okey101.bots.rollout.mechanics.dealing import deal_hidden, start_from
from okey101.bots.rollout.mechanics.scoring import write_scores
from okey101.bots.rollout.mechanics.state import DISCARDING, DRAWING, LAYING, OVER, Game, Seat, seat_after
from okey101.bots.rollout.policy.discards import choose_discard
from okey101.bots.rollout.policy.laying import lay_tiles
from okey101.bots.rollout.policy.opening import takes_to_open, try_to_open
from okey101.bots.rollout.policy.state import Sim
from okey101.bots.rollout.policy.taking import takes_to_lay
from okey101.rules.turn import SHOWING_TURNS
from okey101.solver.compiled import entry, kernel
from okey101.solver.records import Rows
from okey101.solver.runs import Book


@kernel
def _draw_or_take(book: Book, sim: Sim, me: Seat) -> None:
    tile = sim.game.offered
    if tile and (takes_to_lay(book, sim, me, tile) if me.opened else takes_to_open(book, sim, me, tile)):
        moves.take(sim, me)
    else:
        moves.draw(sim, me)


@kernel
def _lay(book: Book, sim: Sim, me: Seat) -> None:
    game = sim.game
    if game.turn < SHOWING_TURNS and game.indicator & me.once & ~game.taken:
        moves.show(sim, me)
    if not me.opened:
        try_to_open(book, sim, me)
    if me.opened and (me.opened_in < game.turn or sim.rules.add_when_opening):
        lay_tiles(book, sim, me)
    if game.taken:
        moves.give_back(sim, me)
    else:
        game.phase = DISCARDING


@kernel
def play_turns(book: Book, sim: Sim, turns: int) -> None:
    """Play the game on for so many turns, or to its end and its scores."""
    game = sim.game
    last = game.turn + turns
    while game.turn < last:
        me = seat_after(game, 0)
        if game.phase == DRAWING:
            _draw_or_take(book, sim, me)
        if game.phase == LAYING:
            _lay(book, sim, me)
        if game.phase == DISCARDING:
            moves.discard(sim, me, game.discard if game.discard else choose_discard(book, sim, me))
        if game.phase == OVER:
            write_scores(sim)
            return


@entry
def simulate(book: Book, sims: Rows[Sim], games: Rows[Game], turns: int, scores: NDArray[np.int32]) -> None:
    """Play each game on the same deals of the hidden tiles. `scores` are by deal, game and seat."""
    sim = sims[0]
    for sample in range(len(scores)):
        deal_hidden(book, sim, games[0])
        for index in range(len(games)):
            start_from(sim, games[index])
            sim.choices = 0
            play_turns(book, sim, turns)
            for seat in range(4):
                scores[sample, index, seat] = sim.scores[seat]
