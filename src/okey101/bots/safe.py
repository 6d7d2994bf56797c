"""The move for a player whose clock has run out: it commits them to as little as it can."""

from okey101.bots.greedy import Greedy
from okey101.bots.habits import after_moves, all_table_moves, can_show, discards_in_order, unfined
from okey101.rules.moves import Discard, Draw, Move
from okey101.rules.view import View


def safe_move(view: View) -> Move:
    """Draw and discard, unless laying uses a taken tile, finishes, avoids a fine or is the last chance."""
    board = view.board
    if board.phase != "play":
        return Draw(view.seat)
    if (
        board.taken
        or can_show(view)
        or board.is_last_turn(view.seat)
        or not unfined(view)
        or _can_finish(view)
    ):
        return Greedy().move(view)
    return Discard(view.seat, discards_in_order(view)[0])


def _can_finish(view: View) -> bool:
    while moves := all_table_moves(view):
        view = after_moves(view, moves)
    return len(view.rack) == 1
