"""The expert. It remembers nothing: each move is found from the view alone, also in the middle of a turn."""

import time
from math import inf

from okey101.bots.candidates import candidates
from okey101.bots.habits import can_show
from okey101.bots.search import race
from okey101.bots.simulator import Simulator
from okey101.rules.moves import Draw, Move, Show
from okey101.rules.view import View
from okey101.solver import can_use_offered

ROLLOUTS = 12_000
"""The most that one move gets, at full effort."""


class Expert:
    """Compares whole turns by playing the hand out on hidden tiles that fit the public play."""

    def __init__(self, seed: int, effort: float, seconds: float = inf) -> None:
        self._seed, self._rollouts, self._seconds = seed, round(ROLLOUTS * effort), seconds

    def move(self, view: View) -> Move:
        until = time.monotonic() + self._seconds
        if obvious := _obvious(view):
            return obvious
        simulator = Simulator(view, self._seed)
        field = candidates(simulator, view)
        return race(simulator, field, self._rollouts, whole_turn=False, until=until).moves[0]


def _obvious(view: View) -> Move | None:
    if can_show(view):
        return Show(view.seat)
    return Draw(view.seat) if view.board.phase != "play" and not can_use_offered(view) else None
