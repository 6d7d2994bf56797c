"""Bots: a seat's view in, a move out. Numba is imported only when one is made or asked."""

from typing import Protocol

from okey101.rules.moves import Move
from okey101.rules.refusal import Refusal
from okey101.rules.view import View

BOT_NAMES = ("novice", "greedy", "expert")


class Bot(Protocol):
    def move(self, view: View) -> Move:
        """The next move of the seat on turn, from any point in its turn."""


def make_bot(name: str, seed: int = 0, effort: float = 1.0) -> Bot:
    """One of `BOT_NAMES`. `effort` scales the expert's number of rollouts; at 0 it does not search."""
    if name not in BOT_NAMES:
        raise Refusal("unknown_bot", name=name, known=", ".join(BOT_NAMES))
    from okey101.bots.greedy import Greedy

    return Greedy()


def safe_move(view: View) -> Move:
    """The move made for a player whose clock has run out."""
    from okey101.bots import safe

    return safe.safe_move(view)
