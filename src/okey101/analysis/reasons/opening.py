"""Whether to open, and how; and whether to take the neighbour's discard."""

from okey101.analysis.reasons.turn import Finding, Turn
from okey101.analysis.reasons.what_if import double_finishes_lost
from okey101.analysis.review_types import Details
from okey101.bots.prospects import meld_value
from okey101.rules.board import Opening
from okey101.rules.fines import FINE
from okey101.rules.moves import Take
from okey101.rules.tiles import Tile
from okey101.rules.turn import preview, tiles_fined_on
from okey101.solver import best_turn

_MANY_ADDS = 3


def opening(played: Turn, best: Turn, loss: float) -> Finding | None:
    """If only one of the turns opens, or they open in different ways."""
    made, better = played.opening, best.opening
    if better and not made:
        return _missed(best, better)
    if made and not better:
        return _too_soon(played, best, made, loss)
    if made and better and made.kind != better.kind:
        left, less = played.points * played.factor, best.points * best.factor
        if left > less:
            return Finding(f"{better.kind}_were_better", Details(size=better.size, points=less, versus=left))
    return None


def _missed(best: Turn, better: Opening) -> Finding:
    pairs = "pairs_" if better.kind == "pairs" else ""
    if best.taken:
        return Finding(f"{pairs}opening_by_taking_missed", Details(best.taken, size=better.size))
    if best.stock < 4:
        return Finding(f"last_{pairs}opening_missed", Details(size=better.size))
    adds = best.named(filter(best.after.board.fits, set(best.left)))
    if len(adds) >= _MANY_ADDS:
        return Finding(f"{pairs}opening_and_adds_missed", Details(size=better.size, count=len(adds)))
    return Finding(f"{pairs}opening_missed", Details(size=better.size, count=best.stock))


def _too_soon(played: Turn, best: Turn, made: Opening, loss: float) -> Finding | None:
    seat, board = played.seen.seat, played.seen.board
    if not best.stock or not played.left:
        return None
    if made.kind == "pairs":
        return Finding("pairs_too_soon", Details(size=made.size, count=len(played.left)))
    elden_counts = not (board.rules.elden_only_first and any(board.openings))
    if elden_counts and FINE * double_finishes_lost(played, best) >= loss / 2:
        return Finding("elden_given_up", Details(count=len(played.left)))
    places = played.copies(tiles_fined_on(played.after.board) - tiles_fined_on(board))
    if meld_value(best.left, board) >= board.minimum(seat, "melds") and places:
        return Finding("opened_too_soon", Details(points=played.points, count=places))
    if (tile := _plain(played.taken, played)) and not best.discard:
        return Finding("taken_to_open_too_soon", Details(tile, points=played.points, count=played.stock))
    return None


def taking(played: Turn, best: Turn) -> Finding | None:
    """After opening, if one of the turns draws and the other takes."""
    if not played.seen.board.openings[played.seen.seat]:
        return None
    if tile := best.taken:
        if best.swaps:
            return Finding("okey_by_taking_missed", Details(tile))
        left, less = played.points * played.factor, best.points * best.factor
        return Finding("take_missed", Details(tile, points=less, versus=left)) if less < left else None
    if tile := _plain(played.taken, played):
        if played.laid[played.okey] and not played.swaps and _needs_an_okey(played):
            return Finding("take_cost_okey", Details(tile, count=played.stock))
        # These racks have yet to discard, so one as long as the take's has shed more.
        better = [drawn for drawn, rack in best.next_racks.items() if len(rack) <= len(played.left)]
        if count := best.copies(better):
            return Finding("draw_was_better", Details(tile, count=count))
    return None


def _needs_an_okey(taking: Turn) -> bool:
    taken = preview(taking.seen, Take(taking.seen.seat))
    return best_turn(taken, spare=[taking.okey] * taken.rack.count(taking.okey)) is None


def _plain(tile: Tile | None, turn: Turn) -> Tile | None:
    return None if tile == turn.okey else tile
