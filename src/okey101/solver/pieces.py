"""The pieces that a turn can be made of. What may happen to a meld on the table is asked of the rules."""

from collections import Counter
from collections.abc import Iterator

from okey101.rules.board import Board
from okey101.rules.melds import End, Meld, TableMeld, with_added, with_swapped
from okey101.rules.moves import Add, Swap
from okey101.rules.tiles import Tile
from okey101.solver.masks import Masks, bits, masks_of
from okey101.solver.packing import Piece
from okey101.solver.shapes import fitting_shapes

_Changes = tuple[Add | Swap, ...]


def new_melds(board: Board, masks: Masks) -> Iterator[Piece]:
    once, _, wilds = masks
    for shape in fitting_shapes(once, wilds, board.rules.wrap):
        uses_taken = _uses_taken(board, shape.mask, shape.wilds)
        yield Piece(shape.mask, 0, shape.wilds, 0, shape.value, uses_taken, shape)


def new_pairs(board: Board, masks: Masks) -> Iterator[Piece]:
    once, twice, wilds = masks

    def pair(tile: Tile, mask: int, okeys: int) -> Piece:
        meld = Meld(pair=(tile, board.okey if okeys else tile))
        return Piece(mask, 0 if okeys else mask, okeys, 0, 1, _uses_taken(board, mask, okeys), meld)

    for tile, bit in bits(board.okey).items():
        if bit & twice:
            yield pair(tile, bit, 0)
        if bit & once and wilds:
            yield pair(tile, bit, 1)
    if wilds == 2:
        yield pair(board.okey, 0, 2)


def changes(board: Board, held: Counter[Tile], swaps: bool) -> Iterator[Piece]:
    """Every way in which adds, and swaps if they are wanted, can change one meld with these tiles."""
    for index, meld in enumerate(board.melds):
        for moves in _reachable(board, index, meld, held, swaps):
            mask, again, spent = masks_of((move.tile for move in moves), board.okey)
            won = sum(isinstance(move, Swap) for move in moves)
            yield Piece(mask, again, spent - won, 1 << index, 0, _uses_taken(board, mask, spent), moves)


def _reachable(
    board: Board, index: int, start: TableMeld, held: Counter[Tile], swaps: bool
) -> list[_Changes]:
    seat, okey, rules = board.on_turn, board.okey, board.rules
    found: dict[tuple[tuple[Tile, ...], tuple[int, ...]], _Changes] = {}
    waiting: list[tuple[TableMeld, _Changes]] = [(start, ())]
    for meld, moves in waiting:
        spent = [move.tile for move in moves]
        ends: list[tuple[End, Tile]] = [("low", tile) for tile in meld.low]
        ends += [("high", tile) for tile in meld.high]
        steps: list[tuple[TableMeld, Add | Swap]] = [
            (with_swapped(meld, tile, okey, rules), Swap(seat, tile, index))
            for tile, _ in meld.swaps
            # Okeys are won before any is spent, so a piece never needs more than it costs in the end.
            if swaps and okey not in spent and held[tile] > spent.count(tile)
        ]
        steps += [
            (with_added(meld, tile, end, okey, rules), Add(seat, tile, index, end if meld.colour else None))
            for end, tile in ends
            if held[tile] > spent.count(tile)
        ]
        # Of two ways to play the same tiles, the first is chosen, and it must not leave the taken tile alone.
        for changed, move in sorted(steps, key=lambda step: step[1].tile != board.taken):
            if (changed.tiles, changed.numbers) not in found:
                found[changed.tiles, changed.numbers] = (*moves, move)
                waiting.append((changed, (*moves, move)))
    return list(found.values())


def _uses_taken(board: Board, mask: int, okeys: int) -> bool:
    if board.taken is None:
        return False
    return bool(okeys if board.taken == board.okey else mask & bits(board.okey)[board.taken])
