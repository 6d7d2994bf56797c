"""101 Okey: the rules, the solver, hand records and bots. Only the names listed here are public.

>>> hand = deal(seed=1)
>>> seen = view(hand, hand.board.on_turn)
>>> len(seen.rack), len(play(hand, Discard(seen.seat, seen.rack[0])).racks[seen.seat])
(22, 21)
"""

from typing import TYPE_CHECKING

from okey101._api import deal, explain
from okey101.bots import Bot, make_bot
from okey101.notation.record import Record, record_of
from okey101.notation.record_lines import read_records, write_records
from okey101.notation.replay import replay
from okey101.rules.hand import Hand, play, score, view
from okey101.rules.match import Standing
from okey101.rules.melds import Meld
from okey101.rules.moves import Add, Discard, Draw, Lay, Move, Return, Show, Swap, Take
from okey101.rules.options import PRESETS, Rules
from okey101.rules.refusal import Refusal
from okey101.rules.scoring import Score
from okey101.rules.turn import is_legal
from okey101.rules.view import View

if TYPE_CHECKING:
    from okey101.solver import Solution, solve
else:

    def __getattr__(name: str) -> object:
        # The solver brings Numba, which takes longer to import than all the rest.
        if name not in ("Solution", "solve"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from okey101 import solver

        globals()[name] = getattr(solver, name)
        return globals()[name]


__all__ = [
    "PRESETS",
    "Add",
    "Bot",
    "Discard",
    "Draw",
    "Hand",
    "Lay",
    "Meld",
    "Move",
    "Record",
    "Refusal",
    "Return",
    "Rules",
    "Score",
    "Show",
    "Solution",
    "Standing",
    "Swap",
    "Take",
    "View",
    "deal",
    "explain",
    "is_legal",
    "make_bot",
    "play",
    "read_records",
    "record_of",
    "replay",
    "score",
    "solve",
    "view",
    "write_records",
]
