"""What the routes of second tries take and give."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from okey101.analysis.review_types import Decision
from okey101.live.commands import Token
from okey101.rules.tiles import Tile
from okey101.tables.seating import PLAIN_NAME

TryGrade = Literal["right", "better", "mistake", "no_mistake"]
"""`better`: still a mistake, but a smaller one than in the hand.

`no_mistake`: the hand's own turn again, which the coach's full review does not count as a mistake.
"""


class DecisionAt(Struct, frozen=True):
    """A decision of an ended hand. Hands count from 1, and `move` is the index of its first move."""

    code: Annotated[str, Meta(max_length=20)]
    hand: int
    move: int


class NewTry(DecisionAt, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/retries`."""

    name: str = PLAIN_NAME
    came_back: bool = False
    """It was taken from the mistakes that are due, and not from a page that shows the better turn."""


class DueMistakes(Struct):
    """The answer to `GET /api/retries`: what is left for today, the dearest first."""

    due: tuple[DecisionAt, ...]


class TryQuestion(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/retries/CODE`. A token is needed only by a browser that is no player."""

    token: Token | None = None


class TryVerdict(Struct, frozen=True):
    grade: TryGrade
    decision: Decision
    """The coach's word on the new turn."""
    loss_before: float
    """What the turn that was played in the hand cost."""
    was_mistake: bool
    is_repeat: bool
    """The new turn comes to the same as that one."""


class Try(Struct):
    """The answer to `POST /api/retries/CODE`."""

    source: DecisionAt
    came_back: bool
    drawn: Tile | None
    """The tile that was drawn just before the decision."""
    offered: Tile | None
    """The discard that could be taken in it."""
    bots_for_people: bool
    """Other people played the hand, and are shown as bots."""
    verdict: TryVerdict | None = None
    """Null until the turn is played and judged. The rest comes with it."""
    afterwards: Literal["comes_back", "learned"] | None = None
    """What becomes of the player's own mistake."""
    next_in_hand: DecisionAt | None = None
    """The next of this seat's mistakes in the hand, from the dearest down."""
    due: tuple[DecisionAt, ...] = ()
