"""A few rollouts under changed rules, which tell how much of a loss one rule accounts for."""

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from okey101.analysis.reasons.turn import Turn
from okey101.bots.simulator import Simulator, joined
from okey101.rules.board import Board
from okey101.rules.scoring import FINISHED

_DEALS = 400


def lost_by_feeding(played: Turn, best: Turn) -> float:
    """How much less the played turn would lose if feeding were not fined."""
    board = played.seen.board
    free = replace(board, rules=replace(board.rules, feeding_fine=False))
    fined, unfined = (_results(played, best, each).mean(axis=0) for each in (board, free))
    return float(fined[0] - fined[1] - (unfined[0] - unfined[1]))


def double_finishes_lost(played: Turn, best: Turn) -> float:
    """In what share of the deals more the better turn leads to a finish that counts double."""
    board, seat = played.seen.board, played.seen.seat
    fines = sum(fine.points for fine in played.after.board.fines if fine.seat == seat)
    # Without teams, a result is the seat's own score.
    shares = (_results(played, best, replace(board, teams=False)) - fines <= 2 * FINISHED).mean(axis=0)
    return float(shares[1] - shares[0])


def _results(played: Turn, best: Turn, board: Board) -> NDArray[np.float64]:
    seen = replace(played.seen, board=board)
    simulator = Simulator(seen, seed=0)
    return simulator.run(joined(simulator.game_after(seen, turn.moves) for turn in (played, best)), _DEALS)
