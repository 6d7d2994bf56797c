"""The yardstick. Published gains are measured against it, so its play must not change."""

from okey101.bots.habits import all_table_moves, can_show, discards_in_order
from okey101.rules.moves import Discard, Draw, Move, Return, Show, Take
from okey101.rules.view import View
from okey101.solver import can_use_offered


class Greedy:
    """Opens at the first chance, takes and lays all that it can, and pays no fine that it can avoid."""

    def move(self, view: View) -> Move:
        seat = view.seat
        if can_show(view):
            return Show(seat)
        if view.board.phase != "play":
            return Take(seat) if can_use_offered(view) else Draw(seat)
        moves = all_table_moves(view)
        if moves is None:
            return Return(seat)
        return moves[0] if moves else Discard(seat, discards_in_order(view)[0])
