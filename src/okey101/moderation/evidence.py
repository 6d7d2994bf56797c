"""What a report keeps of a table."""

from typing import NamedTuple

from okey101.rules.refusal import Refusal
from okey101.tables.renaming import lines_of
from okey101.tables.state import ERASED, Line, Room, Visitor

LINES_KEPT = 10


class Evidence(NamedTuple):
    person: str
    name: str
    chat: str
    """Their latest lines, one a line."""


def evidence(room: Room, name: str) -> Evidence:
    """Against whoever has or had this name at the table."""
    passing: list[Visitor | Line] = [*room.visitors, *reversed(room.chat)]
    for person, known_as in (*room.names(), *((each.person, each.name) for each in passing)):
        if known_as == name and person and person != ERASED:
            said = [line.text or f"[{line.phrase}]" for line in lines_of(room, person)]
            return Evidence(person, name, "\n".join(said[-LINES_KEPT:]))
    raise Refusal("no_such_player", name=name[:40])
