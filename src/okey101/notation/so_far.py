"""What a hand's record leaves out: how its match stood when it was dealt."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from okey101.notation.record import Record
from okey101.rules.hand import Hand, view
from okey101.rules.match import totals
from okey101.rules.view import View

MatchPosition = Literal["behind", "close", "ahead"]


class MatchSoFar(Struct, frozen=True):
    totals: tuple[int, ...] | None
    """By seat. None for a hand that is played for points alone."""
    hands_left: int
    """After this hand."""

    def view(self, hand: Hand, seat: int) -> View:
        return view(hand, seat, self.totals, self.hands_left)


NO_MATCH = MatchSoFar(None, 0)


def match_after(earlier: Iterable[Record], length: int) -> MatchSoFar:
    """For the hand that follows these ended ones, in a match of `length` hands."""
    sheet = [record.scores or () for record in earlier]
    return MatchSoFar(totals(sheet), length - len(sheet) - 1)
