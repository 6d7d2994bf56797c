"""A seat's view as numbers from 0 to 1. It is made from a `View` alone, so it holds no hidden tile.

Trained policies rely on the order of `FIELDS`.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from okey101.rules.board import Board
from okey101.rules.moves import Swap
from okey101.rules.seats import SEATS
from okey101.rules.tiles import NAMES, ORDER, Tile, without
from okey101.rules.view import View
from okey101.solver import Solution, solve

Observation = NDArray[np.float32]

_SWITCHES = (
    *("wrap", "indicator_bonus", "return_fine", "add_when_opening", "okey_swap", "pairs_after_melds"),
    *("feeding_fine", "pairs_finish_doubles", "doubles_stack", "elden_only_first", "partner_cleared"),
)
_TILES, _SEATS = len(NAMES), len(SEATS)

# Each field's length, and the count that becomes 1.
_TILE_FIELDS = {
    "rack": (_TILES, 2),
    "loose": (_TILES, 2),
    "okey": (_TILES, 1),
    "indicator": (_TILES, 1),
    "offered": (_TILES, 1),
    "taken": (_TILES, 1),
    "fits": (_TILES, 1),
    "swaps": (_TILES, 1),
    "laid": (_SEATS * _TILES, 2),
    "piles": (_SEATS * _TILES, 2),
    "pile_tops": (_SEATS * _TILES, 1),
}
_NUMBER_FIELDS = {
    "on_turn": (_SEATS, 1),
    "dealer": (_SEATS, 1),
    "rack_sizes": (_SEATS, 22),
    "opened_melds": (_SEATS, 303),
    "opened_pairs": (_SEATS, 11),
    "fines": (_SEATS, 1010),
    "shown": (_SEATS, 1),
    "swapped": (_SEATS, 2),
    "phase": (3, 1),
    "stock": (1, 20),
    "opened_now": (1, 1),
    "meld_points": (2, 303),
    "pair_count": (2, 11),
    "rules": (len(_SWITCHES) + 3, 1),
}
_LAYOUT = _TILE_FIELDS | _NUMBER_FIELDS
_LENGTHS, _UNITS = zip(*_LAYOUT.values(), strict=True)
_SCALE = np.repeat(_UNITS, _LENGTHS).astype(np.float32)

SIZE = len(_SCALE)
FIELDS: dict[str, slice] = {
    name: slice(end - length, end)
    for name, length, end in zip(_LAYOUT, _LENGTHS, accumulate(_LENGTHS), strict=True)
}
"""Where each part of an observation lies."""


def observation_of(view: View) -> Observation:
    board = view.board
    seats = [(view.seat + step) % _SEATS for step in SEATS]
    best = solve(view.rack, board.indicator, board.rules)
    tiles, numbers = _tile_rows(view, seats, best), _numbers(view, seats, best)
    rows = (row for name in _TILE_FIELDS for row in tiles[name])
    places = [index * _TILES + ORDER[tile] for index, row in enumerate(rows) for tile in row if tile]
    counts = np.bincount(places, minlength=SIZE).astype(np.float32)
    rest = [number for name in _NUMBER_FIELDS for number in numbers[name]]
    counts[-len(rest) :] = rest
    np.minimum(counts / _SCALE, 1, out=counts)
    return counts


def _tile_rows(view: View, seats: list[int], best: Solution) -> dict[str, Sequence[Iterable[Tile | None]]]:
    board = view.board
    laid: list[list[Tile]] = [[] for _ in SEATS]
    for meld in board.melds:
        laid[meld.owner] += meld.tiles
    return {
        "rack": [view.rack],
        "loose": [without(view.rack, (tile for meld in best.melds for tile in meld.tiles))],
        "okey": [[board.okey]],
        "indicator": [[board.indicator]],
        "offered": [[board.offered]],
        "taken": [[board.taken]],
        "fits": [[tile for meld in board.melds for tile in meld.low + meld.high]],
        "swaps": [[tile for meld in board.melds for tile, _ in meld.swaps]],
        "laid": [laid[seat] for seat in seats],
        "piles": [board.piles[seat] for seat in seats],
        "pile_tops": [board.piles[seat][-1:] for seat in seats],
    }


def _numbers(view: View, seats: list[int], best: Solution) -> dict[str, Sequence[int]]:
    board = view.board
    openings = [board.openings[seat] for seat in seats]
    fines = [[fine.points for fine in board.fines if fine.seat == seat] for seat in seats]
    swappers = [move.seat for move in board.moves if isinstance(move, Swap)]
    return {
        "on_turn": [seat == board.on_turn for seat in seats],
        "dealer": [seat == board.dealer for seat in seats],
        "rack_sizes": [board.rack_sizes[seat] for seat in seats],
        "opened_melds": [each.size if each and each.kind == "melds" else 0 for each in openings],
        "opened_pairs": [each.size if each and each.kind == "pairs" else 0 for each in openings],
        "fines": [sum(points for points in own if points > 0) for own in fines],
        "shown": [any(points < 0 for points in own) for own in fines],
        "swapped": [swappers.count(seat) for seat in seats],
        "phase": [board.phase == phase for phase in ("draw", "redraw", "play")],
        "stock": [board.stock_size],
        "opened_now": [openings[0] is not None and openings[0].turn == board.turn],
        "meld_points": [best.value, board.minimum(view.seat, "melds")],
        "pair_count": [best.pairs, board.minimum(view.seat, "pairs")],
        "rules": _rules(board),
    }


def _rules(board: Board) -> list[bool]:
    rising = board.rules.rising_opening
    switches = [getattr(board.rules, name) for name in _SWITCHES]
    return [*switches, rising == "all", rising == "opponents", board.teams]
