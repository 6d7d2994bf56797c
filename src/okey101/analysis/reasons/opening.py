"""Whether to open, and how; and whether to take the neighbour's discard."""

from okey101.analysis.reasons.turn import Finding, Turn
from okey101.analysis.review_types import Details
from okey101.bots.prospects import meld_value
from okey101.rules.board import Opening
from okey101.rules.tiles import Tile

_NEAR_ELDEN = 5
"""With no more tiles than this outside its melds, a rack may yet open and finish in one turn."""


def opening(played: Turn, best: Turn) -> Finding | None:
    """If only one of the turns opens, or they open in different ways."""
    made, better = played.opening, best.opening
    if better and not made:
        return _missed(played, best, better)
    if made and not better:
        return _too_soon(played, best, made)
    if made and better and made.kind != better.kind:
        left, less = played.points * played.factor, best.points * best.factor
        if left > less:
            return Finding(f"{better.kind}_were_better", Details(size=better.size, points=less, versus=left))
    return None


def _missed(played: Turn, best: Turn, better: Opening) -> Finding:
    pairs = "pairs_" if better.kind == "pairs" else ""
    if tile := _plain(best.taken, best):
        return Finding(f"{pairs}opening_by_taking_missed", Details(tile, size=better.size))
    stock = played.after.board.stock_size
    if stock < 4:
        return Finding(f"last_{pairs}opening_missed", Details(size=better.size))
    return Finding(f"{pairs}opening_missed", Details(size=better.size, points=best.points * best.factor))


def _too_soon(played: Turn, best: Turn, made: Opening) -> Finding | None:
    seat, board = played.seen.seat, played.seen.board
    if not best.draws_left and best.discard:
        return None
    if made.kind == "pairs":
        return Finding("pairs_too_soon", Details(size=made.size, points=played.points * played.factor))
    if len(played.left) <= _NEAR_ELDEN and not (board.rules.elden_only_first and any(board.openings)):
        return Finding("elden_given_up", Details(count=len(played.left)))
    if not best.discard or meld_value(best.left, board) >= board.minimum(seat, "melds"):
        return Finding("opened_too_soon", Details(count=len(played.left), points=played.points))
    return None


def taking(played: Turn, best: Turn) -> Finding | None:
    """After opening, if one of the turns draws and the other takes."""
    if not played.seen.board.openings[played.seen.seat]:
        return None
    if tile := _plain(best.taken, best):
        if best.swaps:
            return Finding("okey_by_taking_missed", Details(tile))
        return Finding("take_missed", Details(tile, points=best.points, versus=played.points))
    if tile := _plain(played.taken, played):
        # The rack that draws is one tile short here, so this is the count of draws that beat the take.
        better = [drawn for drawn, rack in best.next_racks.items() if len(rack) <= len(played.left)]
        if count := best.copies(better):
            return Finding("draw_was_better", Details(tile, count=count))
    return None


def _plain(tile: Tile | None, turn: Turn) -> Tile | None:
    return None if tile == turn.okey else tile
