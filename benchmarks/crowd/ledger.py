"""What a table's players were told is stored, held against what the server has in the end."""

from collections import Counter
from collections.abc import Collection, Sequence

from okey101.notation.record import Record
from okey101.rules.moves import Move
from okey101.tables.state import CHAT_LINES_KEPT

_MOVES_A_CHAT_LINE = 4


class Ledger:
    def __init__(self, chatty: bool) -> None:
        self._chatty = chatty
        self.moves: dict[tuple[int, int], Move] = {}
        """Acknowledged moves, by hand and place in the hand."""
        self.said: list[str] = []
        self.set_back = 0
        """How often a player was shown an older table than they had been told of."""

    def chat_line(self) -> str | None:
        """A line to say, now and then. Unlike a move, it would be legal twice, so only its id guards it."""
        due = len(self.moves) > _MOVES_A_CHAT_LINE * len(self.said)
        if not (self._chatty and due and len(self.said) < CHAT_LINES_KEPT // 2):
            return None
        self.said.append(f"line {len(self.said)}")
        return self.said[-1]

    def audit(
        self, records: Sequence[Record], chat: Sequence[str], people: Collection[int]
    ) -> tuple[int, int]:
        """How many commands were lost, and how many took effect without an acknowledgement of their own."""
        stored = {
            (hand, place): move
            for hand, record in enumerate(records, 1)
            for place, move in enumerate(record.moves)
            if move.seat in people
        }
        told, kept = Counter([*self.moves.items(), *self.said]), Counter([*stored.items(), *chat])
        return self.set_back + (told - kept).total(), (kept - told).total()
