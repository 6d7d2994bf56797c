"""What sets one sort of table apart from another. It is chosen when the table is made."""

from typing import Literal

from msgspec import Struct

ChatRule = Literal["open", "seated", "phrases"]
"""`seated`: watchers do not read it. `phrases`: the same, and only quick phrases can be said."""


class Practice(Struct, frozen=True, omit_defaults=True):
    """What a table is for, where one person plays bots from a set position."""

    kind: Literal["lesson", "retry", "daily"]
    name: str
    """Which lesson, which decision, or which day."""
    first_move: int = 0
    """How many moves were made before the person sat down."""


class Policy(Struct, frozen=True, kw_only=True, omit_defaults=True):
    guests: tuple[str, ...] | None = None
    """The people who may sit. None lets in anyone who has the code."""
    started_by: Literal["host", "arrival"] = "host"
    """`arrival`: it starts once every seat is taken and its people are there. Nobody has a host's powers."""
    leaving: Literal["frees_seat", "keeps_scores"] = "frees_seat"
    """`keeps_scores`: a stand-in plays for someone who leaves a match, and the scores stay theirs."""
    chat: ChatRule = "open"
    matched: bool = False
    """Strangers from the queue play for ratings. It waits for nobody, and who leaves is placed last."""
    tournament: str | None = None
    """The code of the tournament that gives its seats. Nobody can give one up."""
    ends_at: float | None = None
    """The hand that ends after this time is the last."""
    practice: Practice | None = None
    """Its seats never change, and it gives no hints."""

    @property
    def counts(self) -> bool:
        """Whether its hands are results, and belong to their players' history."""
        return self.practice is None or self.practice.kind == "daily"

    def admits(self, person: str) -> bool:
        return self.guests is None or person in self.guests


FRIENDS = Policy()
MATCHED = Policy(guests=(), started_by="arrival", leaving="keeps_scores", chat="phrases", matched=True)
"""Nobody sits down by themselves: only the queue gives seats."""
