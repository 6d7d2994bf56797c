"""A score pad as a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence

from okey101.locales import Language, say
from okey101.pads.view import PadView
from okey101.rules.match import side_totals, sides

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
