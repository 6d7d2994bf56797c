"""What a report keeps of a table."""

from typing import NamedTuple

from okey101.live.text import LONGEST_NAME
from okey101.rules.refusal import Refusal
from okey101.tables.renaming import lines_of
from okey101.tables.state import Room

LINES_KEPT = 10


class Evidence(NamedTuple):
    person: str
    name: str
    chat: str
    """Their latest lines, one a line."""


def evidence(room: Room, name: str) -> Evidence:
    """Against whoever has or had this name at the table."""
    if (person := room.person_named(name)) is None:
        raise Refusal("no_such_player", name=name[:LONGEST_NAME])
    said = [line.text or f"[{line.phrase}]" for line in lines_of(room, person)]
    return Evidence(person, name, "\n".join(said[-LINES_KEPT:]))
