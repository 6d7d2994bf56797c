"""Lessons on the static site."""

from msgspec import json

from okey101.browser.rows import PERSON
from okey101.lessons.table import NewLesson, lesson_table
from okey101.live.wire import decode
from okey101.tables.state import Table


def table_from(body: str, code: str, now: float) -> Table:
    return lesson_table(code, PERSON, decode(json.Decoder(NewLesson), body), now)
