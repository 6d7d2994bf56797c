"""The public part of a hand: all that someone who watches the table knows."""

from typing import Literal

from msgspec import Struct

from okey101.rules.fines import Fine
from okey101.rules.melds import TableMeld
from okey101.rules.moves import Move
from okey101.rules.options import Rules
from okey101.rules.scoring import OpeningKind
from okey101.rules.seats import before, partner
from okey101.rules.tiles import Tile

OPENING_MINIMUM: dict[OpeningKind, int] = {"melds": 101, "pairs": 5}

Phase = Literal["draw", "redraw", "play", "over"]
"""`draw`: draw or take. `redraw`: draw, after a return. `play`: table moves, then the discard."""


class Opening(Struct, frozen=True, gc=False):
    kind: OpeningKind
    size: int
    """Points for `melds`, a count for `pairs`."""
    turn: int


class Board(Struct, frozen=True, gc=False):
    """Tuples of four are by seat."""

    rules: Rules
    teams: bool
    dealer: int
    indicator: Tile
    okey: Tile
    on_turn: int
    rack_sizes: tuple[int, ...]
    stock_size: int
    phase: Phase = "play"
    turn: int = 0
    """How many turns have ended."""
    taken: Tile | None = None
    """The neighbour's discard, from when it is taken until it is used or returned."""
    piles: tuple[tuple[Tile, ...], ...] = ((), (), (), ())
    """Each seat's discards, oldest first."""
    melds: tuple[TableMeld, ...] = ()
    openings: tuple[Opening | None, ...] = (None, None, None, None)
    fines: tuple[Fine, ...] = ()
    moves: tuple[Move, ...] = ()

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def offered(self) -> Tile | None:
        """The discard that the seat on turn could take now."""
        return self.piles[before(self.on_turn)][-1] if self.phase == "draw" else None

    def minimum(self, seat: int, kind: OpeningKind) -> int:
        """The points, or the pairs, that `seat` needs to open."""
        rising = self.rules.rising_opening
        ignored = partner(seat, self.teams) if rising == "opponents" else None
        needed = OPENING_MINIMUM[kind]
        if rising != "off":
            for other, opening in enumerate(self.openings):
                if opening and opening.kind == kind and other != ignored:
                    needed = max(needed, opening.size + 1)
        return needed

    def may_add(self, seat: int) -> bool:
        """Whether `seat` is far enough past its opening to add, swap and lay further melds."""
        opening = self.openings[seat]
        return opening is not None and (opening.turn < self.turn or self.rules.add_when_opening)

    def may_lay(self, seat: int, kind: OpeningKind) -> bool:
        """Whether the way in which `seat` opened allows it melds of this kind."""
        opening = self.openings[seat]
        if opening is None or opening.kind == kind:
            return True
        return (
            kind == "pairs"
            and self.rules.pairs_after_melds
            and any(other and other.kind == "pairs" for other in self.openings)
        )

    def fits(self, tile: Tile) -> bool:
        """Whether the tile could be added to a meld on the table (işlek)."""
        return any(tile in meld.low or tile in meld.high for meld in self.melds)

    def is_last_turn(self, seat: int) -> bool:
        """Whether `seat` is on turn and, if everyone draws, the stock ends before its next turn."""
        return seat == self.on_turn and self.stock_size - (self.phase != "play") < 4

    def is_surely_last_turn(self, seat: int) -> bool:
        """Whether this turn empties the stock. While a tile is left, all four could take discards instead."""
        return seat == self.on_turn and self.stock_size - (self.phase == "redraw") == 0
