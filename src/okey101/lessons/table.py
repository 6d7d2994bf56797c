"""A lesson's table, on a server or in a browser."""

from msgspec import Struct

from okey101.lessons.positions import SEAT, LessonName, first_position
from okey101.rules.options import DEFAULT, Rules
from okey101.tables.policy import Practice
from okey101.tables.practice import practice_table
from okey101.tables.settings import Pace
from okey101.tables.state import Seat, Table

PACE: Pace = "fast"


class NewLesson(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/lessons`."""

    lesson: LessonName
    name: str
    rules: Rules = DEFAULT


def lesson_table(code: str, person: str, wanted: NewLesson, now: float, avatar: int | None = None) -> Table:
    sitter = Seat(person=person, name=wanted.name, avatar=avatar)
    hand = first_position(wanted.lesson, wanted.rules)
    return practice_table(code, Practice("lesson", wanted.lesson), hand, SEAT, sitter, PACE, now)
