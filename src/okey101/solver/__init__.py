"""The exact solver: compiled kernels behind plain functions. Importing it imports Numba."""

from okey101.solver.draws import values_after_draw
from okey101.solver.melds import best_melds
from okey101.solver.packing import Goal, pack
from okey101.solver.pairs import best_pairs, pairs_after_draw
from okey101.solver.solution import Solution, solve
from okey101.solver.turn import add_all, best_opening, best_turn, can_use_offered, leanest_opening

__all__ = [
    "Solution",
    "add_all",
    "best_melds",
    "best_opening",
    "best_pairs",
    "best_turn",
    "can_use_offered",
    "leanest_opening",
    "pairs_after_draw",
    "solve",
    "values_after_draw",
    "warm_up",
]


def warm_up() -> None:
    """Compile every kernel of the solver, or load it from the cache."""
    solve([], "red1")
    pack([], (0, 0, 0), Goal())
