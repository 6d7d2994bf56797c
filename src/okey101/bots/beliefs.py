"""What the public play says about the racks that a seat cannot see."""

from collections import Counter
from typing import NamedTuple

from okey101.rules.board import Board
from okey101.rules.moves import Add, Discard, Lay, Show, Swap
from okey101.rules.tiles import FULL_SET, NAMES, Tile, face, points
from okey101.rules.view import View

_WOULD_HAVE_ADDED = 0.04
_WOULD_HAVE_LAID_OKEY = 0.12
_WOULD_HAVE_DISCARDED = 0.2
_BESIDE_A_DISCARD = 0.65


class Belief(NamedTuple):
    known: list[Tile]
    """On the rack for certain: a shown indicator, or an okey won by a swap."""
    odds: dict[Tile, float]
    """Tiles that are less likely than others to be there, and by how much. Never zero."""


def public_tiles(board: Board) -> list[Tile]:
    piles = [tile for pile in board.piles for tile in pile]
    return [board.indicator, *piles, *(tile for meld in board.melds for tile in meld.tiles)]


def unseen_tiles(view: View) -> Counter[Tile]:
    return Counter(FULL_SET) - Counter([*view.rack, *public_tiles(view.board)])


def belief_about(board: Board, seat: int) -> Belief:
    known: Counter[Tile] = Counter()
    discards: list[Tile] = []
    melds = 0
    unchanged: set[int] = set()  # The melds that are as the seat left them.
    for move in board.moves:
        if isinstance(move, Lay):
            melds += len(move.melds)
        elif isinstance(move, Add | Swap):
            unchanged.discard(move.meld)
        if move.seat != seat:
            continue
        match move:
            case Show():
                known[board.indicator] += 1
            case Lay():
                known -= Counter(tile for meld in move.melds for tile in meld.tiles)
            case Add() | Swap() | Discard():
                known -= Counter([move.tile])
                known[board.okey] += isinstance(move, Swap)
        if isinstance(move, Discard):
            discards.append(move.tile)
            unchanged = set(range(melds))
    return Belief(list(known.elements()), _odds(board, seat, discards, unchanged))


def _odds(board: Board, seat: int, discards: list[Tile], unchanged: set[int]) -> dict[Tile, float]:
    okey, opening = board.okey, board.openings[seat]
    if opening is None:
        thrown = [face(tile, okey) for tile in discards]
        return {
            tile: _BESIDE_A_DISCARD
            for tile in NAMES
            if tile != okey and any(_beside(face(tile, okey), other) for other in thrown)
        }
    melds = [board.melds[index] for index in unchanged]
    highest = points(discards[-1], okey) if discards else 13
    odds = {tile: _WOULD_HAVE_DISCARDED for tile in NAMES if points(tile, okey) > highest}
    has_added = board.rules.add_when_opening or opening.turn < board.turn - 4
    for meld in melds:
        for tile in (*meld.low, *meld.high):
            if odds.get(tile) != _WOULD_HAVE_ADDED:
                odds[tile] = _WOULD_HAVE_ADDED if has_added or meld.owner == seat else 1
    return odds | {okey: _WOULD_HAVE_LAID_OKEY}


def _beside(one: tuple[str, int], other: tuple[str, int]) -> bool:
    return one[1] == other[1] or (one[0] == other[0] and abs(one[1] - other[1]) == 1)
