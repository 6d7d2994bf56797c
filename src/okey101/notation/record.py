"""The hand record, format 1."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from okey101.rules.hand import Deal, Hand, score
from okey101.rules.moves import Move
from okey101.rules.options import DEFAULT, Rules
from okey101.rules.tiles import Tile

Hex32 = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
"""32 bytes in lower-case hexadecimal."""


class Share(Struct, frozen=True):
    """One party's part in a fair deal. `seat` is None for the server; `seed` is None if it never came."""

    seat: int | None
    hash: Hex32
    seed: Hex32 | None = None


class Fairness(Struct, frozen=True):
    """The seeds that a deal follows from: the server's first, then the players' in seat order."""

    shares: tuple[Share, ...]
    dealer_by_lot: bool


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: Literal[1]
    rules: Rules = DEFAULT
    teams: bool = False
    dealer: int
    indicator: Tile
    racks: tuple[tuple[Tile, ...], ...]
    stock: tuple[Tile, ...]
    moves: tuple[Move, ...]
    scores: tuple[int, ...] | None = None
    fairness: Fairness | None = None

    @property
    def deal(self) -> Deal:
        return Deal(self.dealer, self.indicator, self.racks, self.stock)


def record_of(hand: Hand, fairness: Fairness | None = None) -> Record:
    deal, board = hand.deal, hand.board
    return Record(
        format=1,
        rules=board.rules,
        teams=board.teams,
        dealer=deal.dealer,
        indicator=deal.indicator,
        racks=deal.racks,
        stock=deal.stock,
        moves=board.moves,
        scores=tuple(each.total for each in score(hand)) if board.over else None,
        fairness=fairness,
    )
