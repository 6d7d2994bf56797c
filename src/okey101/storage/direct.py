"""Statements that go straight to the driver, for the transaction that every move is part of.

SQLAlchemy's work on a statement costs more than SQLite's. It converts no value here, so a column with a type
of our own takes what that type would store.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Dialect
from sqlalchemy.dialects import sqlite
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql import ClauseElement

from okey101.storage.engine import is_postgres


class Direct:
    """A statement without results, which is built and compiled once for each kind of database."""

    def __init__(self, build: Callable[[Connection], ClauseElement]) -> None:
        self._build = build
        self._sql: dict[str, str] = {}

    def run(self, connection: Connection, rows: Sequence[Mapping[str, object]]) -> int:
        """Once with each row, which has a value for every parameter. Tells how many rows were changed."""
        if not rows:
            return 0
        if (name := connection.dialect.name) not in self._sql:
            self._sql[name] = str(self._build(connection).compile(dialect=_with_names(connection)))
        with _cursor(connection) as cursor:
            cursor.executemany(self._sql[name], rows)
            return cursor.rowcount


def first_column(connection: Connection, sql: str, values: Sequence[object]) -> list[Any]:
    """Run a statement that has a `?` for each value."""
    with _cursor(connection) as cursor:
        cursor.execute(sql.replace("?", "%s") if is_postgres(connection) else sql, values)
        return [row[0] for row in cursor.fetchall()]


@contextmanager
def _cursor(connection: Connection) -> Iterator[DBAPICursor]:
    try:
        yield connection.connection.cursor()
    except connection.dialect.loaded_dbapi.Error as error:
        raise DBAPIError(None, None, error) from error


def _with_names(connection: Connection) -> Dialect:
    """The dialect, with parameters that go by name."""
    return connection.dialect if is_postgres(connection) else sqlite.dialect(paramstyle="named")
