"""Reads a backup file, which `web/standalone/backup.js` writes from the store's rows as they are.

Rows that an older version listed come this way too, to be listed anew.
"""

from typing import Literal

from msgspec import DecodeError, Raw, Struct, field, json

from okey101.browser.rows import KINDS, PERSON, Row, row_of, state_in
from okey101.rules.refusal import Refusal
from okey101.tables.settings import Level, Settings
from okey101.tables.state import Table


class Preferences(Struct, omit_defaults=True, rename="kebab"):
    """What the pages remember, under their own keys."""

    name: str | None = None
    settings: Settings | None = None
    quick_settings: Settings | None = None
    bots: tuple[Level, Level, Level] | None = None
    lessons_done: tuple[str, ...] | None = None


class _Head(Struct):
    backup_of: Literal["okey101"]
    format: int


class _Backup(Struct):
    rows: list[Raw]
    preferences: Preferences = field(default_factory=Preferences)


class Contents(Struct):
    rows: list[Row]
    preferences: Preferences
    damaged: int
    """How many rows could not be read, and are left out."""


def read_backup(text: str) -> Contents:
    try:
        if json.decode(text, type=_Head).format != 1:
            raise Refusal("backup_is_newer")
        backup = json.decode(text, type=_Backup)
    except (DecodeError, RecursionError):
        raise Refusal("not_a_backup") from None
    rows = [row for row in map(_checked, backup.rows) if row]
    return Contents(rows, backup.preferences, len(backup.rows) - len(rows))


def _checked(data: Raw) -> Row | None:
    """The row as this version would have written it."""
    try:
        row = json.decode(data, type=Row)
        kind = KINDS[row.kind]
        state = state_in(row, kind)
        kind.view(state, row.version).whole(PERSON, row.changed_at)
    except Exception:  # An edited file can hold anything.
        return None
    if isinstance(state, Table) and state.room.code != row.code:
        return None
    return row_of(kind, row.code, state, row.version, row.changed_at, row.keys)
