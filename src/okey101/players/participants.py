"""Who takes part in a table or a pad, as those report it."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from okey101.results.facts import Results

Stage = Literal["visitor", "waiting", "playing", "away", "finished", "abandoned"]
"""A `visitor` has no part in the game, but may have left a name there. `waiting` is in a lobby, or for a
promised seat. `away` is `playing`, for someone from the queue who is not there now."""

UNFINISHED: tuple[Stage, ...] = ("waiting", "playing", "away")
PAST: tuple[Stage, ...] = ("finished", "abandoned")


class Participant(Struct, frozen=True):
    person: str
    stage: Stage
    matched: bool = False
    """The queue gave them the seat."""


class Facts(Struct, frozen=True):
    """What is stored with one change of a table or a pad."""

    participants: Sequence[Participant]
    """Only those who changed."""
    results: Results | None


def changed(old: Sequence[Participant], new: Sequence[Participant]) -> list[Participant]:
    staying = {each.person for each in new}
    gone = [replace(each, stage="visitor") for each in old if each.person not in staying]
    return [each for each in (*new, *gone) if each not in old]
