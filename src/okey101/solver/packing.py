"""Which pieces to play so that the least is left: a branch-and-bound search.

A piece is a new meld, or all that one turn does to one meld on the table.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from okey101.rules.melds import Meld
from okey101.rules.moves import Add, Swap
from okey101.rules.tiles import NUMBERS, OKEY_POINTS
from okey101.solver.compiled import entry
from okey101.solver.masks import COLUMN, Masks, count, less, total
from okey101.solver.records import Record, Rows, dtype_of
from okey101.solver.shapes import Shape

_NO_PACKING = 1 << 20
_FINISH = -1
_OKEY_FINISH = -2


class _Packed(Record):
    """A `Piece` as the search sees it."""

    mask: int
    again: int
    wilds: int
    place: int
    size: int
    uses_taken: int
    reach: int
    """The faces of this piece and of all after it."""


class _Step(Record):
    once: int
    twice: int
    wilds: int
    places: int
    size: int
    used: int
    piece: int
    best: int


class Piece(NamedTuple):
    mask: int
    again: int
    """The face of which it takes a second tile, as a pair does."""
    wilds: int
    """The okeys that it spends, less those that it wins."""
    place: int
    """A bit for the table's meld that it changes, since only one piece may."""
    size: int
    """What it counts toward an opening."""
    uses_taken: bool
    play: Shape | Meld | tuple[Add | Swap, ...]
    """A run or group, a pair, or the moves on a meld."""


class Goal(NamedTuple):
    spared: int = 0
    """How many tiles stay on the rack besides those that the search is given."""
    keep: int = 1
    """How many must stay in all."""
    size: int = 0
    use_taken: bool = False
    must_finish: bool = False


def pack(pieces: Sequence[Piece], masks: Masks, goal: Goal) -> list[Piece] | None:
    """The pieces that finish, with an okey if they can, or else leave the fewest points.

    None if no choice meets the goal.
    """
    pieces = sorted(pieces, key=_urgency)
    table = np.array([(*piece[:-1], 0) for piece in pieces], dtype_of(_Packed))
    table["reach"][::-1] = np.bitwise_or.accumulate(table["mask"][::-1])
    path = np.zeros(2 * masks[0].bit_count() + 4, dtype_of(_Step))
    chosen = _search(table, path, masks, tuple(goal))
    return None if chosen < 0 else [pieces[index] for index in path["best"][:chosen]]


def _urgency(piece: Piece) -> tuple[bool, int, int, int]:
    """Okeys are won before any is spent. Then come the highest tiles, which bound the search soonest."""
    highest = next((number for number in reversed(NUMBERS) if piece.mask & COLUMN << number), 0)
    return piece.wilds >= 0, -highest, piece.wilds, -piece.mask.bit_count()


@entry
def _search(pieces: Rows[_Packed], path: Rows[_Step], masks: Masks, goal: tuple[int, ...]) -> int:
    """How many of `path.best` name the best pieces, or -1."""
    once, twice, wilds = masks
    spared, keep, least_size, use_taken, must_finish = goal
    best, chosen = 0 if must_finish else _NO_PACKING, -1
    depth = index = places = size = used = 0
    while True:
        left = count(once) + count(twice) + wilds + spared
        if left >= keep and size >= least_size and used >= use_taken:
            cost = total(once) + total(twice) + wilds * OKEY_POINTS if left > 1 else _FINISH - wilds
            if cost < best:
                best, chosen = cost, depth
                for step in range(depth):
                    path[step].best = path[step].piece
        while True:
            if index < len(pieces) and best != _OKEY_FINISH:
                piece = pieces[index]
                lost_once, lost_twice = once & ~piece.reach, twice & ~piece.reach
                lost = count(lost_once) + count(lost_twice) + spared
                bound = total(lost_once) + total(lost_twice) if lost > 1 else _OKEY_FINISH + lost
                if bound < best:
                    lacks = (piece.mask & ~once) | (piece.again & ~twice) | (piece.place & places)
                    if lacks == 0 and piece.wilds <= wilds:
                        break
                    index += 1
                    continue
            if depth == 0:
                return chosen
            depth -= 1
            here = path[depth]
            once, twice, wilds, places = here.once, here.twice, here.wilds, here.places
            size, used, index = here.size, here.used, here.piece + 1
        here, piece = path[depth], pieces[index]
        here.once, here.twice, here.wilds, here.places = once, twice, wilds, places
        here.size, here.used, here.piece = size, used, index
        depth += 1
        once, twice = less(once, twice, piece.mask)
        once &= ~piece.again
        wilds, places = wilds - piece.wilds, places | piece.place
        size, used = size + piece.size, used | piece.uses_taken
