"""The hint: the expert's turn, with the one thing that most explains it."""

from typing import NamedTuple

from okey101.bots.habits import after_moves, all_table_moves
from okey101.rules.moves import Discard, Move, Return, Show, Swap, TableMove, Take
from okey101.rules.refusal import Detail
from okey101.rules.tiles import points, rack_points
from okey101.rules.turn import discard_fines
from okey101.rules.view import View
from okey101.solver import can_use_offered

Reason = tuple[str, dict[str, Detail]]


class Hint(NamedTuple):
    moves: tuple[Move, ...]
    """The rest of the turn, or up to the draw, after which the new tile decides."""
    reason: str
    """A message of the area `hint`."""
    details: dict[str, Detail]
    """What fills its blanks."""


def explained(view: View, moves: tuple[Move, ...]) -> Hint:
    return Hint(moves, *_reason(view, moves))


def _reason(view: View, moves: tuple[Move, ...]) -> Reason:
    board, last = view.board, moves[-1]
    made = {type(move) for move in moves}
    after = after_moves(view, moves[:-1])
    if isinstance(last, Discard) and len(after.rack) == 1:
        return "finish_with_okey" if last.tile == board.okey else "finish", {}
    if Show in made:
        return "show", {"tile": board.indicator}
    if Return in made and board.taken:
        return "return", {"tile": board.taken}
    if not isinstance(last, Discard):
        if not board.offered:
            return "draw_again", {}
        return "draw_rather" if can_use_offered(view) else "draw", {"tile": board.offered}
    if Take in made and board.offered:
        return "take_to_lay" if board.openings[view.seat] else "take_to_open", {"tile": board.offered}
    if (opening := after.board.openings[view.seat]) and not board.openings[view.seat]:
        return f"open_{opening.kind}", {"size": opening.size}
    if Swap in made:
        return "swap", {}
    return _about_the_rack(after, last, any(isinstance(move, TableMove) for move in moves))


def _about_the_rack(view: View, discard: Discard, has_laid: bool) -> Reason:
    board, tile = view.board, discard.tile
    opened, could_lay = board.openings[view.seat], all_table_moves(view)
    if discard_fines(board, view.rack, tile):
        return "discard_fined", {"tile": tile}
    if could_lay and not opened:
        return "wait", {"tile": tile}
    if could_lay:
        return "keep_okey" if board.okey in view.rack else "hold_back", {"tile": tile}
    if has_laid:
        return "shed", {"tile": tile, "points": rack_points(view.rack, board.okey) - points(tile, board.okey)}
    if not opened:
        return "discard_loose", {"tile": tile}
    highest = max(points(each, board.okey) for each in view.rack if each != board.okey)
    return "discard_highest" if points(tile, board.okey) == highest else "discard_stuck", {"tile": tile}
