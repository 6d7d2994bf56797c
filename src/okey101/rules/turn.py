"""The order of a turn, and every move that is not a table move."""

from msgspec.structs import replace

from okey101.rules import fines, table_moves
from okey101.rules.board import Board
from okey101.rules.moves import Add, Discard, Draw, Lay, Move, Return, Show, Swap, Take
from okey101.rules.refusal import Refusal
from okey101.rules.seats import after, before, put
from okey101.rules.table_moves import Rack
from okey101.rules.tiles import Tile, in_order, without
from okey101.rules.view import View

SHOWING_TURNS = 4
"""The indicator may be shown only in one's first turn."""


def preview(view: View, move: Move) -> View:
    """The view after one's own move, or a `Refusal`. After a `Draw` the rack lacks the unseen new tile."""
    board = view.board
    if board.over:
        raise Refusal("hand_is_over")
    if not move.seat == view.seat == board.on_turn:
        raise Refusal("not_your_turn")
    board, rack = _apply(board, view.rack, move)
    sizes = put(board.rack_sizes, move.seat, board.rack_sizes[move.seat] + len(rack) - len(view.rack))
    board = replace(board, rack_sizes=sizes, moves=(*board.moves, move))
    return View(view.seat, in_order(rack), board, view.standings, view.hands_left)


def is_legal(view: View, move: Move) -> bool:
    try:
        preview(view, move)
    except Refusal:
        return False
    return True


def discard_fines(board: Board, rack: Rack, tile: Tile) -> tuple[fines.Fine, ...]:
    """What discarding this tile would cost the seat on turn. The last tile is never fined."""
    if len(rack) == 1:
        return ()
    return fines.for_discard(board.on_turn, tile == board.okey, board.fits(tile), tile)


def fined_tiles(board: Board, rack: Rack, fined: frozenset[Tile] | None = None) -> tuple[Tile, ...]:
    """The tiles on a rack for which `discard_fines` gives a fine. `fined` is `tiles_fined_on(board)`."""
    fined = fined or tiles_fined_on(board)
    return tuple(filter(fined.__contains__, rack)) if len(rack) > 1 else ()


def tiles_fined_on(board: Board) -> frozenset[Tile]:
    """The okey, and all that fits a meld."""
    tiles = [board.okey]
    for meld in board.melds:
        tiles += meld.low
        tiles += meld.high
    return frozenset(tiles)


def _apply(board: Board, rack: Rack, move: Move) -> tuple[Board, Rack]:
    match move:
        case Show():
            return _show(board, rack), rack
        case Draw() | Take() if board.phase == "play":
            raise Refusal("starter_does_not_draw" if board.turn == 0 else "already_drew")
        case Draw():
            sizes = put(board.rack_sizes, move.seat, board.rack_sizes[move.seat] + 1)
            return replace(board, phase="play", stock_size=board.stock_size - 1, rack_sizes=sizes), rack
        case Take():
            return _take(board, rack)
        case Return():
            return _return(board, rack)
        case _ if board.phase != "play":
            raise Refusal("draw_first")
        case Discard():
            return _discard(board, rack, move.tile)
        case Lay():
            return table_moves.lay(board, rack, move)
        case Add():
            return table_moves.add(board, rack, move)
        case Swap():
            return table_moves.swap(board, rack, move)
    raise TypeError(f"Not a move: {move!r}")


def _take(board: Board, rack: Rack) -> tuple[Board, Rack]:
    tile, neighbour = board.offered, before(board.on_turn)
    if tile is None:
        raise Refusal("already_returned")
    piles = put(board.piles, neighbour, board.piles[neighbour][:-1])
    return replace(board, phase="play", taken=tile, piles=piles), (*rack, tile)


def _return(board: Board, rack: Rack) -> tuple[Board, Rack]:
    tile, neighbour = board.taken, before(board.on_turn)
    if tile is None:
        raise Refusal("nothing_to_return")
    piles = put(board.piles, neighbour, (*board.piles[neighbour], tile))
    fined = board.fines + fines.for_return(board.rules, board.on_turn, tile)
    return replace(board, phase="redraw", taken=None, piles=piles, fines=fined), without(rack, [tile])


def _show(board: Board, rack: Rack) -> Board:
    bonus = fines.for_showing(board.rules, board.on_turn, board.indicator)
    if board.turn >= SHOWING_TURNS:
        raise Refusal("show_too_late")
    if any(fine.reason == "indicator_shown" for fine in board.fines):
        raise Refusal("already_shown")
    if board.indicator not in rack:
        raise Refusal("not_on_rack", tile=board.indicator)
    if board.taken == board.indicator:
        raise Refusal("show_taken_tile")
    return replace(board, fines=board.fines + bonus)


def _discard(board: Board, rack: Rack, tile: Tile) -> tuple[Board, Rack]:
    if board.taken is not None:
        raise Refusal("taken_tile_unused", tile=board.taken)
    seat, left = board.on_turn, without(rack, [tile])
    piles = put(board.piles, seat, (*board.piles[seat], tile))
    fined = board.fines + discard_fines(board, rack, tile)
    if not left or not board.stock_size:
        return replace(board, piles=piles, fines=fined, phase="over"), left
    return replace(
        board, piles=piles, fines=fined, phase="draw", on_turn=after(seat), turn=board.turn + 1
    ), left
