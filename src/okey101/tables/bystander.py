"""How the bots play in a lesson: the same under all rules and after any discard, so its words stay true."""

from okey101.rules.moves import Discard, Draw, Move
from okey101.rules.tiles import points
from okey101.rules.turn import fined_tiles
from okey101.rules.view import View


def bystander_move(view: View) -> Move:
    """Draw, and discard the lowest tile that costs no fine."""
    board = view.board
    if board.phase != "play":
        return Draw(view.seat)
    fined = fined_tiles(board, view.rack)
    return Discard(view.seat, min(view.rack, key=lambda tile: (tile in fined, points(tile, board.okey))))
