"""Why a hint discards this tile and keeps the rest.

The search gives no reasons, only a turn. So each reason here is worked out from the position, and where none
holds the hint is a bare `discard`.
"""

from collections import Counter

from msgspec.structs import replace

from okey101.bots.beliefs import unseen_tiles
from okey101.bots.habits import after_moves, all_table_moves, unfined
from okey101.rules.melds import judge
from okey101.rules.refusal import Detail
from okey101.rules.tiles import Tile, in_order, points, rack_points, without
from okey101.rules.view import View
from okey101.solver import best_melds, best_pairs, best_turn, solve

Reason = tuple[str, dict[str, Detail]]

_GOING_FOR_PAIRS = 4
"""With fewer pairs than this, that a discard spares them explains nothing."""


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
    melds = best_melds(left, board.okey, board.rules, keep_discard=False)
    if (
        sum(judge(meld.kind, meld.tiles, view.seat, board.okey, board.rules).value for meld in melds)
        == best.value
    ):
        return "discard_loose"
    pairs = len(best_pairs(left, board.okey, keep_discard=False))
    return "discard_unpaired" if pairs == best.pairs >= _GOING_FOR_PAIRS else "discard"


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
    # The solver has to lay a taken tile, so it finds a turn only if this one can be laid.
    board = replace(view.board, turn=view.board.turn + 4, taken=tile)
    return sum(
        copies
        for drawn, copies in unseen_tiles(view).items()
        if best_turn(View(view.seat, in_order((*view.rack, drawn)), board))
    )
