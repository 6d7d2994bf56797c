"""`--hands`: the input is one match, so each hand is played by the standings of the lines before it."""

from typing import Annotated

import typer

from okey101.cli.output import Output
from okey101.locales import Language
from okey101.notation.record import Record, record_of
from okey101.notation.so_far import NO_MATCH, MatchSoFar, match_after
from okey101.rules.hand import Hand
from okey101.rules.refusal import Refusal

HandsOption = Annotated[
    int | None,
    typer.Option(
        "--hands",
        min=1,
        metavar="N",
        help="The records are a match of N hands, from its first, and the standings count.",
    ),
]


class MatchOutput(Output):
    """It also keeps the score sheet, which a refused line spoils."""

    def __init__(self, as_json: bool, flag: Language | None, length: int | None) -> None:
        super().__init__(as_json, flag)
        self._length = length
        self._ended: list[Record] = []
        self.has_gap = False
        """A line was refused, or its hand is unfinished."""

    def refuse(self, refusal: Refusal, status: int, where: str = "", **keys: object) -> None:
        self.has_gap = True
        super().refuse(refusal, status, where, **keys)

    def match_before(self, hand: Hand) -> MatchSoFar:
        """Call it for each hand in turn."""
        if self._length is None:
            return NO_MATCH
        if len(self._ended) == self._length:
            raise Refusal("match_is_shorter", hands=self._length)
        if self.has_gap:
            raise Refusal("earlier_hand_missing")
        if any(each.teams != hand.board.teams for each in self._ended):
            raise Refusal("teams_differ_in_match")
        so_far = match_after(self._ended, self._length)
        if hand.board.over:
            self._ended.append(record_of(hand))
        else:
            self.has_gap = True
        return so_far
