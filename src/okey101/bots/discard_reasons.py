"""Why a hint discards this tile and keeps the rest.

The search gives no reasons, only a turn. So each reason here is worked out from the position, and where none
holds the hint is a bare `discard`.
"""

from collections import Counter

from okey101.bots.beliefs import unseen_tiles
from okey101.bots.habits import after_moves, all_table_moves, unfined
from okey101.bots.prospects import GOING_FOR_PAIRS, draws_that_lay, meld_value, pair_count
from okey101.rules.refusal import Detail
from okey101.rules.tiles import Tile, in_order, points, rack_points, without
from okey101.rules.view import View
from okey101.solver import best_turn, solve

Reason = tuple[str, dict[str, Detail]]


def about_the_discard(view: View, tile: Tile, has_laid: bool) -> Reason:
    """`view` is the position just before the discard, which is not the last tile."""
    board, free = view.board, unfined(view)
    if tile not in free:
        return "discard_fined_anyway" if free else "discard_fined", {"tile": tile}
    if not board.openings[view.seat]:
        return _before_opening(view, tile), {"tile": tile}
    if reason := _holding_back(view, tile):
        return reason
    if has_laid:
        return "shed", {"tile": tile, "points": rack_points(without(view.rack, [tile]), board.okey)}
    return _after_opening(view, tile), {"tile": tile}


def _before_opening(view: View, tile: Tile) -> str:
    board, left = view.board, without(view.rack, [tile])
    if board.is_surely_last_turn(view.seat):
        return "discard_last"
    if all_table_moves(view):
        return "discard" if board.is_last_turn(view.seat) else "wait"
    best = solve(view.rack, board.indicator, board.rules)
    if meld_value(left, board) == best.value:
        return "discard_loose"
    return "discard_unpaired" if pair_count(left, board) == best.pairs >= GOING_FOR_PAIRS else "discard"


def _holding_back(view: View, tile: Tile) -> Reason | None:
    """If more could be laid before this same discard."""
    further = after_moves(view, best_turn(view, spare=[tile]) or ())
    held = in_order((Counter(view.rack) - Counter(further.rack)).elements())
    if not held:
        return None
    details: dict[str, Detail] = {"tile": tile, "tiles": held}
    if tile not in unfined(further):
        return "hold_back_fine", details
    # Nothing is kept for later in what is likely the last turn.
    if view.board.is_last_turn(view.seat):
        return None
    return "keep_okey" if set(held) == {view.board.okey} else "hold_back", details


def _after_opening(view: View, tile: Tile) -> str:
    board = view.board
    higher = {each for each in view.rack if points(each, board.okey) > points(tile, board.okey)}
    if not higher:
        return "discard_highest"
    rivals = higher.intersection(unfined(view))
    if not rivals:
        return "discard_highest_free"
    if board.is_last_turn(view.seat):
        return "discard"
    own = _chances(view, tile)
    return "discard_stuck" if all(_chances(view, each) > own for each in higher) else "discard"


def _chances(view: View, tile: Tile) -> int:
    """How many of the unseen tiles, drawn in the seat's next turn, would let this one be laid."""
    unseen = unseen_tiles(view)
    return sum(unseen[drawn] for drawn in draws_that_lay(view, tile, unseen))
