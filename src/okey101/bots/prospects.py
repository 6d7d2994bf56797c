"""What a rack is worth and what it waits for. The hint's reasons and the coach's both rest on these."""

from collections.abc import Iterable

from msgspec.structs import replace

from okey101.bots.habits import after_moves
from okey101.rules.board import Board
from okey101.rules.melds import judge
from okey101.rules.tiles import FAKE, Tile, in_order, without
from okey101.rules.view import View
from okey101.solver import best_melds, best_pairs, best_turn

GOING_FOR_PAIRS = 4
"""With fewer pairs than this, that a discard spares them explains nothing."""


def meld_value(rack: tuple[Tile, ...], board: Board) -> int:
    """The most that its runs and groups make. The next draw can be the discard, so all tiles count."""
    melds = best_melds(rack, board.okey, board.rules, keep_discard=False)
    return sum(judge(meld.kind, meld.tiles, 0, board.okey, board.rules).value for meld in melds)


def pair_count(rack: tuple[Tile, ...], board: Board) -> int:
    return len(best_pairs(rack, board.okey, keep_discard=False))


def draws_that_lay(view: View, tile: Tile, draws: Iterable[Tile]) -> list[Tile]:
    """For a seat that has opened: which of these, drawn in its next turn, would let the tile be laid."""
    # The solver has to lay a taken tile, so it finds a turn only if this one can be laid.
    return [drawn for drawn in draws if best_turn(_next_turn(view, drawn, taken=tile))]


def left_after_drawing(view: View, drawn: Tile) -> tuple[Tile, ...]:
    """For a seat that has opened: its rack in its next turn, once it has drawn this and laid all it can."""
    later = _next_turn(view, drawn, taken=None)
    return after_moves(later, best_turn(later) or ()).rack


def left_unaided(view: View) -> tuple[Tile, ...]:
    """The same if the draw is of no use, and is itself the discard."""
    later = _next_turn(view, FAKE, taken=None)
    return without(after_moves(later, best_turn(later, spare=[FAKE]) or ()).rack, [FAKE])


def _next_turn(view: View, drawn: Tile, taken: Tile | None) -> View:
    board = replace(view.board, turn=view.board.turn + 4, on_turn=view.seat, phase="play", taken=taken)
    return replace(view, rack=in_order((*view.rack, drawn)), board=board)
