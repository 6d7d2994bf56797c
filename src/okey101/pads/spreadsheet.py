"""A score pad as a spreadsheet."""

import csv
import io
import re
from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from okey101.locales import LANGUAGES, Language, say
from okey101.pads.view import PadView
from okey101.rules.match import side_totals, sides
from okey101.rules.refusal import Refusal

Value = TypeVar("Value", bound=str)

SEPARATORS = {"comma": ",", "semicolon": ";"}
"""Excel splits a line at the system's list separator: a semicolon where the comma is the decimal mark."""

# A program that expects the other separator starts a cell inside a name, so a formula can begin there too.
_FORMULA_START = re.compile(r"""(?:^|(?<=[,;]))(?=[\s"]*[=+\-@＝＋－＠])""")


def csv_of(pad: PadView, language: Language, separator: str) -> bytes:
    """A line a hand, and the totals. The byte-order mark tells Excel that the file is UTF-8."""
    names, teams = pad.settings.names, pad.settings.teams
    team_names = [" & ".join(names[seat] for seat in side) for side in sides(teams) if teams]

    def columns(points: Sequence[int]) -> list[int]:
        return [*points, *(side_totals(points, teams) if teams else ())]

    rows: list[list[str | int]] = [
        [say(language, "pad.hand"), *names, *team_names, say(language, "pad.fines")]
    ]
    for number, hand in enumerate(pad.hands, 1):
        fines = [
            f"{names[fine.seat]}: {say(language, f'pad.fine_{fine.reason}')} {fine.points:+}"
            for fine in hand.fines.values()
        ]
        if hand.scores or fines:
            rows.append([number, *columns(hand.points), " / ".join(fines)])
    rows.append([say(language, "pad.total"), *columns(pad.totals), ""])

    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    for row in rows:
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """With an apostrophe before what a spreadsheet would take for a formula, a number or a date."""
    if cell[:1].isdigit() and not any(map(str.isalpha, cell)):
        cell = f"'{cell}"
    return _FORMULA_START.sub("'", cell)


def csv_name(code: str) -> str:
    return f"yazboz-{code}.csv"


def csv_as_asked(pad: PadView, query: Mapping[str, str]) -> bytes:
    """In the language and with the separator that an address's query names."""
    language = _option(query, "lang", LANGUAGES, "tr")
    separator = _option(query, "separator", SEPARATORS, "semicolon" if language == "tr" else "comma")
    return csv_of(pad, language, SEPARATORS[separator])


def _option(query: Mapping[str, str], name: str, values: Collection[Value], default: Value) -> Value:
    for value in values:
        if value == query.get(name, default):
            return value
    raise Refusal("bad_message", cause=f"`{name}` is one of {', '.join(values)}")
