"""One way of playing a position, with what came of it; and a difference found between two such ways."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from okey101.analysis.review_types import Details
from okey101.bots.beliefs import unseen_tiles
from okey101.bots.habits import after_moves
from okey101.bots.layouts import Moves
from okey101.bots.prospects import left_after_drawing, left_unaided
from okey101.rules.moves import Add, Discard, Lay, Swap, Take
from okey101.rules.tiles import Tile, in_order, rack_points
from okey101.rules.view import View


class Finding(NamedTuple):
    code: str
    details: Details
    weight: float = 0.0
    """Roughly the points that it accounts for. It chooses between findings, and is never shown."""


class Turn:
    """Moves up to a draw or a discard, from the view `seen` to the view `after`."""

    def __init__(self, seen: View, moves: Moves) -> None:
        self.seen, self.moves, self.after = seen, moves, after_moves(seen, moves)
        seat, before, board = seen.seat, seen.board, self.after.board
        self.okey, self.left = board.okey, self.after.rack
        self.discard = moves[-1].tile if isinstance(moves[-1], Discard) else None
        self.taken = before.offered if self.discard and Take(seat) in moves else None
        self.fines = [fine for fine in board.fines[len(before.fines) :] if fine.seat == seat]
        self.opened = board.openings[seat]
        self.opening = None if before.openings[seat] else self.opened
        """The one made in this turn."""
        self.swaps = [move.tile for move in moves if isinstance(move, Swap)]
        self.laid = Counter(move.tile for move in moves if isinstance(move, Add | Swap))
        for lay in (move for move in moves if isinstance(move, Lay)):
            self.laid.update(tile for meld in lay.melds for tile in meld.tiles)
        self.okeys = self.left.count(self.okey)
        self.points = rack_points(self.left, self.okey)
        self.factor = 2 if self.opened and self.opened.kind == "pairs" else 1
        """What the rack's points are multiplied by."""
        self.stock = board.stock_size

    @cached_property
    def unseen(self) -> Counter[Tile]:
        return unseen_tiles(self.after)

    @cached_property
    def stuck(self) -> tuple[Tile, ...]:
        """After opening: the tiles that the next turn cannot lay without a useful draw."""
        return left_unaided(self.after)

    @cached_property
    def next_racks(self) -> dict[Tile, tuple[Tile, ...]]:
        """After opening, by the next draw: what is left before the discard if all else is laid."""
        return {drawn: left_after_drawing(self.after, drawn) for drawn in self.unseen}

    def copies(self, tiles: Iterable[Tile]) -> int:
        """How many of these tiles are unseen."""
        return sum(self.unseen[tile] for tile in tiles)

    def chance(self, copies: float) -> float:
        """Roughly, that one of so many unseen tiles comes in time, from the stock or from the neighbour."""
        tries = 2 * self.stock / 4
        return float(1 - (1 - min(copies / self.unseen.total(), 1)) ** tries)

    def keeps_over(self, other: "Turn") -> Counter[Tile]:
        """The tiles that stay on the rack in this turn and not in the other."""
        return Counter(self.left) - Counter(other.left)

    def okeys_over(self, other: "Turn") -> int:
        """How many of those are okeys. A sentence that lists kept tiles names them too."""
        return self.keeps_over(other)[self.okey]

    def named(self, tiles: Iterable[Tile]) -> tuple[Tile, ...]:
        """For a sentence: in order, and without okeys."""
        return in_order(tile for tile in Counter(tiles).elements() if tile != self.okey)


def discards(played: Turn, best: Turn) -> tuple[Tile, Tile] | None:
    """The tile that was thrown and the one that should have been, if they differ and neither is an okey."""
    thrown, other = played.discard, best.discard
    if thrown and other and thrown != other and best.okey not in (thrown, other):
        return thrown, other
    return None
