"""The expert without its search: one turn of the rollouts' careful seat."""

import numpy as np

from okey101.bots.encoding import game_of, journal_of, new_sim
from okey101.bots.greedy import Greedy
from okey101.bots.habits import can_show
from okey101.bots.layouts import Moves
from okey101.bots.rollout.play import simulate
from okey101.bots.rollout.policy.styles import CAREFUL
from okey101.bots.weights import trained_networks
from okey101.rules.moves import Discard, Draw, Move, Return, Show
from okey101.rules.seats import SEATS
from okey101.rules.view import View
from okey101.solver.records import as_rows
from okey101.solver.runs import book_of_runs


class Heuristic:
    def move(self, view: View) -> Move:
        if can_show(view):
            return Show(view.seat)
        turn = heuristic_turn(view)
        # It finds most uses of a tile that someone else took for it. The solver finds all.
        return Greedy().move(view) if Return(view.seat) in turn else turn[0]


def heuristic_turn(view: View, style: int = CAREFUL) -> Moves:
    """Up to its draw or its discard. No hidden tile has a say in that, so none is dealt."""
    board = view.board
    sim, scores = new_sim(board, trained_networks()), np.empty((1, 1, len(SEATS)), np.int32)
    simulate(book_of_runs(board.rules.wrap), as_rows(sim), game_of(view, style), 1, scores)
    turn = []
    for move in journal_of(sim, board.okey):
        turn.append(move)
        if isinstance(move, Draw | Discard):
            break
    return tuple(turn)
