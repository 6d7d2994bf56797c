"""Near-melds as a player sees them: two tiles of the rack that a third would make a run or a group."""

from collections.abc import Iterator
from itertools import combinations

from okey101.rules.board import Board
from okey101.rules.tiles import COLOURS, NUMBERS, Tile, face, in_order, tile_playing, without


def awaited(tile: Tile, rack: tuple[Tile, ...], board: Board) -> tuple[Tile, ...]:
    """The tiles that would make a meld of three with this one and another of the rack. Okeys play no part."""
    wanted = set()
    for one, other in _completions(tile, board):
        if one in rack:
            wanted.add(other)
        if other in rack:
            wanted.add(one)
    return in_order(wanted)


def companions(tile: Tile, board: Board) -> tuple[Tile, ...]:
    """All that can lie beside it in a meld of three, or in a pair."""
    return in_order({tile}.union(*_completions(tile, board)))


def has_partner(tile: Tile, rack: tuple[Tile, ...], board: Board) -> bool:
    """Whether another tile of its rack can lie beside it, whatever else that one is needed for."""
    return not set(companions(tile, board)).isdisjoint(without(rack, [tile]))


def _completions(tile: Tile, board: Board) -> Iterator[tuple[Tile, ...]]:
    okey = board.okey
    colour, number = face(tile, okey)
    yield from combinations([tile_playing(each, number, okey) for each in COLOURS if each != colour], 2)
    line = [*NUMBERS, 1] if board.rules.wrap else list(NUMBERS)
    for run in zip(line, line[1:], line[2:], strict=False):
        if number in run:
            yield tuple(tile_playing(colour, each, okey) for each in run if each != number)
