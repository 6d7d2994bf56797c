"""The table moves that the actions offer after the opening."""

from collections.abc import Iterator, Sequence
from math import inf

from okey101.bots.habits import after_moves
from okey101.rules.melds import End, Meld
from okey101.rules.moves import Add, Lay, Move, Swap
from okey101.rules.tiles import rack_points
from okey101.rules.turn import is_legal, preview
from okey101.rules.view import View
from okey101.solver import best_turn
from okey101.solver.masks import masks_of
from okey101.solver.pieces import new_pairs
from okey101.solver.shapes import fitting_shapes


def table_moves(view: View) -> Iterator[tuple[str, Move]]:
    """For a seat that has drawn or taken, and may add: each move with its action's name."""
    yield from _first_moves_of_turns(view)
    for meld in _shortest_melds(view):
        if is_legal(view, lay := Lay(view.seat, (meld,))):
            yield from ((f"lay {tile}", lay) for tile in dict.fromkeys(meld.tiles))
    for move in _adds_and_swaps(view):
        if move.tile in view.rack and is_legal(view, move):
            yield "swap" if isinstance(move, Swap) else f"add {move.tile}", move


def best_of(view: View, moves: Sequence[Move]) -> Move:
    """Of one action's moves, that which spends the fewest okeys and then allows the best rest of the turn."""
    okey = view.board.okey

    def cost(move: Move) -> tuple[bool, int, float]:
        after = preview(view, move)
        spent = view.rack.count(okey) - after.rack.count(okey)
        if (rest := best_turn(after)) is None:  # The taken tile would have to go back.
            return True, spent, inf
        left = after_moves(after, rest).rack
        return False, spent, rack_points(left, okey) if len(left) > 1 else -left.count(okey)

    return moves[0] if len(moves) == 1 else min(moves, key=cost)


def _first_moves_of_turns(view: View) -> Iterator[tuple[str, Move]]:
    """An action is one move, so a whole turn is played by repeating its action."""
    if not (best := best_turn(view)):
        return
    yield "best", best[0]
    left = after_moves(view, best).rack
    for tile in dict.fromkeys(view.rack):
        if turn := best if tile in left else best_turn(view, [tile]):
            yield f"keep {tile}", turn[0]
    okeys = [tile for tile in view.rack if tile == view.board.okey]
    if okeys and (turn := best_turn(view, okeys)):
        yield "best_keeping_okeys", turn[0]


def _shortest_melds(view: View) -> Iterator[Meld]:
    """Melds of three, and pairs. Adds make them longer."""
    board = view.board
    masks = once, _, okeys = masks_of(view.rack, board.okey)
    if board.may_lay(view.seat, "melds"):
        shapes = fitting_shapes(once, okeys, board.rules.wrap)
        yield from (shape.meld(board.okey) for shape in shapes if len(shape.faces) == 3)
    if board.may_lay(view.seat, "pairs"):
        yield from (piece.play for piece in new_pairs(board, masks) if isinstance(piece.play, Meld))


def _adds_and_swaps(view: View) -> Iterator[Add | Swap]:
    """Groups come first, to win a tie: a full group takes nothing more from the other players."""
    for index, meld in sorted(enumerate(view.board.melds), key=lambda each: each[1].kind != "group"):
        high: End | None = "high" if meld.kind == "run" else None
        yield from (Add(view.seat, tile, index, "low") for tile in meld.low)
        yield from (Add(view.seat, tile, index, high) for tile in meld.high)
        yield from (Swap(view.seat, tile, index) for tile, _ in meld.swaps)
