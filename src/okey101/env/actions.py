"""The fixed actions, which of them a seat has, and the one move that each makes.

Trained policies rely on the order of `ACTIONS`.
"""

import operator
from collections.abc import Iterator
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from okey101.env.openings import OPENINGS, openings
from okey101.env.table_moves import best_of, table_moves
from okey101.rules.moves import Discard, Draw, Move, Return, Show, Take
from okey101.rules.tiles import NAMES
from okey101.rules.turn import is_legal
from okey101.rules.view import View
from okey101.solver import can_use_offered

Mask = NDArray[np.int8]

ACTIONS: tuple[str, ...] = (
    *(f"{verb} {tile}" for verb in ("discard", "add", "lay", "keep") for tile in NAMES),
    *("draw", "take", "return", "show", "swap", "best", "best_keeping_okeys"),
    *OPENINGS,
)
"""The name of each action, by its number."""

_NUMBERS = {name: number for number, name in enumerate(ACTIONS)}


class Choices:
    """The actions that a seat has. It has none unless it is on turn, and then at least one."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._moves: dict[int, list[Move]] = {}
        if view.seat == view.board.on_turn and not view.board.over:
            for name, move in _named_moves(view):
                self._moves.setdefault(_NUMBERS[name], []).append(move)

    def mask(self) -> Mask:
        mask = np.zeros(len(ACTIONS), np.int8)
        mask[list(self._moves)] = 1
        return mask

    def move(self, action: SupportsIndex | None) -> Move:
        """The move that this action makes, or a `ValueError` that says why it makes none."""
        number = _number(action)
        if number not in self._moves:
            allowed = ", ".join(f"{each} ({ACTIONS[each]})" for each in sorted(self._moves)) or "none"
            raise ValueError(
                f"Action {number} ({ACTIONS[number]}) is masked for seat {self._view.seat}. "
                f"Allowed now: {allowed}"
            )
        return best_of(self._view, self._moves[number])


def _number(action: SupportsIndex | None) -> int:
    try:
        number = -1 if action is None or isinstance(action, bool) else operator.index(action)
    except TypeError:
        number = -1
    if not 0 <= number < len(ACTIONS):
        raise ValueError(f"An action is an integer from 0 to {len(ACTIONS) - 1}, not {action!r}")
    return number


def _named_moves(view: View) -> Iterator[tuple[str, Move]]:
    """Legal moves, each with the name of an action. An action that can make several comes several times."""
    seat, board = view.seat, view.board
    if board.indicator in view.rack and is_legal(view, Show(seat)):
        yield "show", Show(seat)
    if board.phase != "play":
        yield "draw", Draw(seat)
        # A tile with no use could only be returned.
        if can_use_offered(view):
            yield "take", Take(seat)
        return
    if board.taken:
        yield "return", Return(seat)
    else:
        yield from ((f"discard {tile}", Discard(seat, tile)) for tile in dict.fromkeys(view.rack))
    if not board.openings[seat]:
        yield from openings(view)
    elif board.may_add(seat):
        yield from table_moves(view)
