"""The ways in which a seat can play."""

from okey101.bots.rollout.mechanics.state import Game, Seat
from okey101.solver.compiled import kernel

GREEDY = 0
"""As the bot `greedy`: it takes, opens and lays whenever it can."""
CARELESS = 1
"""Like a greedy seat, but it overlooks some of its chances."""
CAREFUL = 2
"""By the networks. This is the heuristic."""
BOLD = 3
"""Like a careful seat, but it holds out for a finish that doubles: with an okey, or elden."""

_OVERLOOKED = 90
"""Out of 256."""
_SCATTER = 0x1E3779B97F4A7C15


@kernel
def thinks(me: Seat) -> bool:
    return me.style >= CAREFUL


@kernel
def overlooks(game: Game, me: Seat, tiles: int) -> bool:
    """Whether the seat misses a move of these tiles. It looks random, but repeats in the same position."""
    return me.style == CARELESS and ((((me.once + tiles + game.turn) * _SCATTER) >> 56) & 255) < _OVERLOOKED
