"""From a database URL to connections that are safe against power loss."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

LOCK_WAIT_SECONDS = 2
"""How long a write waits for someone else's lock before the move is refused."""


class StorageError(Exception):
    """The database could not do what was asked. `code` names a sentence of the area `refusal`."""

    def __init__(self, code: str, cause: str) -> None:
        super().__init__(cause)
        self.code = code
        self.cause = cause


@contextmanager
def storage_errors(code: str = "storage_unavailable") -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise StorageError(code, str(error.orig).strip().partition("\n")[0]) from error
    except OSError as error:
        raise StorageError(code, str(error)) from error


def open_engine(url_text: str) -> Engine:
    try:
        url = make_url(url_text)
    except (ArgumentError, ValueError):
        raise StorageError("bad_database_url", url_text.rpartition("@")[2]) from None
    # The parameters of a failed statement hold racks and seeds, so they stay out of error texts.
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        path = Path(url.database or "").expanduser()
        with storage_errors("cannot_open_database"):
            path.parent.mkdir(parents=True, exist_ok=True)
        options = {"timeout": LOCK_WAIT_SECONDS}
        engine = create_engine(url.set(database=str(path)), connect_args=options, hide_parameters=True)
        event.listen(engine, "connect", _make_durable)
        return engine
    if url.drivername in ("postgresql", "postgres"):
        try:
            return create_engine(
                url.set(drivername="postgresql+psycopg"),
                connect_args={"connect_timeout": 3, "options": f"-c lock_timeout={LOCK_WAIT_SECONDS}s"},
                hide_parameters=True,
            )
        except ImportError as error:
            raise StorageError("postgres_extra_needed", str(error)) from None
    raise StorageError("bad_database_url", url.render_as_string())


def insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes an ON CONFLICT clause."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that overwrites the row with the same key."""
    statement = insert(connection, table)
    values = {column.name: statement.excluded[column.name] for column in table.c if not column.primary_key}
    return statement.on_conflict_do_update(index_elements=table.primary_key.columns, set_=values)


def _make_durable(connection: Any, _record: object) -> None:
    # `fullfsync` is for macOS, whose plain fsync leaves the data in the drive's cache.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON"):
        connection.execute(f"PRAGMA {pragma}")
