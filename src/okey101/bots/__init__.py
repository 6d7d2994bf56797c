"""Bots: a seat's view in, a move out. Numba is imported only when one is made or asked."""

from math import inf
from typing import TYPE_CHECKING, Protocol

from okey101.rules.moves import Move
from okey101.rules.refusal import Refusal
from okey101.rules.view import View

if TYPE_CHECKING:
    from okey101.bots.hints import Hint

BOT_NAMES = ("novice", "greedy", "expert")


class Bot(Protocol):
    def move(self, view: View) -> Move:
        """The next move of the seat on turn, from any point in its turn."""


def make_bot(name: str, seed: int = 0, effort: float = 1.0) -> Bot:
    """One of `BOT_NAMES`. `effort` scales the expert's number of rollouts.

    At 0 the expert plays by its heuristic alone.
    """
    return bot_in_a_hurry(name, seed, effort, inf)


def bot_in_a_hurry(name: str, seed: int, effort: float, seconds: float) -> Bot:
    """As `make_bot`, but an expert that has thought about a move for `seconds` plays the best so far."""
    if name not in BOT_NAMES:
        raise Refusal("unknown_bot", name=name, known=", ".join(BOT_NAMES))
    if name == "expert":
        from okey101.bots.expert import Expert
        from okey101.bots.heuristic import Heuristic

        return Expert(seed, effort, seconds) if effort > 0 else Heuristic()
    from okey101.bots.greedy import Greedy
    from okey101.bots.novice import Novice

    return Novice(seed) if name == "novice" else Greedy()


def safe_move(view: View) -> Move:
    """The move made for a player whose clock has run out."""
    from okey101.bots import safe

    return safe.safe_move(view)


def hint(view: View, seed: int, effort: float, seconds: float = inf, bot: str = "expert") -> "Hint":
    """What the bot would play in the place of the seat on turn, and why."""
    from okey101.bots import hints

    return hints.hint(view, bot, seed, effort, seconds)


def warm_up_search() -> None:
    """Compile all that the expert needs, or load it from the cache."""
    from okey101 import solver
    from okey101.bots import simulator

    solver.warm_up()
    simulator.warm_up()
