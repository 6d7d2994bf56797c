"""From a database URL to connections that are safe against power loss."""

import re
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

T = TypeVar("T")

LOCK_WAIT_SECONDS = 2
"""How long a write waits for someone else's lock before the move is refused."""
ABANDONED_SECONDS = 5
"""After this long PostgreSQL ends the transaction of a node that froze or lost power, and frees its locks."""

# A scheme has more than one letter, unlike a drive. libpq's `host=… password=…` is no file's name either.
_NOT_A_PATH = re.compile(r"^[A-Za-z][\w+]+:|://|\b(host|dbname|password)=")

# Without an encoding, a database in SQL_ASCII gives bytes for text. Without the timeouts, a connection to a
# machine that has vanished takes a quarter of an hour to fail.
_POSTGRES_DEFAULTS = {
    "application_name": "okey101",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "keepalives_count": "3",
    "tcp_user_timeout": "8000",
}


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


def file_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


def open_engine(url_text: str, *, must_exist: bool = False) -> Engine:
    """From a URL, or the path of a SQLite file.

    The parameters of a failed statement hold racks and seeds, so they are kept out of error texts.
    """
    if url_text.strip() not in ("", ":memory:") and not _NOT_A_PATH.search(url_text):
        return _open_sqlite(Path(url_text).expanduser(), must_exist)
    try:
        url = make_url(url_text)
    except (ArgumentError, ValueError):
        raise StorageError("bad_database_url", _without_password(url_text)) from None
    if url.drivername == "sqlite" and url.database and url.database != ":memory:" and not url.host:
        return _open_sqlite(Path(url.database).expanduser(), must_exist)
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return _open_postgres(url)
    raise StorageError("bad_database_url", _without_password(url_text))


def is_postgres(database: Connection | Engine) -> bool:
    return database.dialect.name == "postgresql"


def insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes an ON CONFLICT clause."""
    return postgresql.insert(table) if is_postgres(connection) else sqlite.insert(table)


def built_once(build: Callable[[Connection], T]) -> Callable[[Connection], T]:
    """For a statement that differs by database and runs often: building it costs more than running it."""
    built: dict[str, T] = {}

    def statement(connection: Connection) -> T:
        if connection.dialect.name not in built:
            built[connection.dialect.name] = build(connection)
        return built[connection.dialect.name]

    return statement


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that overwrites the row with the same key."""
    statement = insert(connection, table)
    values = {column.name: statement.excluded[column.name] for column in table.c if not column.primary_key}
    return statement.on_conflict_do_update(index_elements=table.primary_key.columns, set_=values)


def take_turn(connection: Connection, name: str) -> None:
    """Begin a transaction with this, and no other with the same name runs beside it, on any node."""
    if is_postgres(connection):
        connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(name.encode()))))
    elif not getattr(connection.connection.dbapi_connection, "in_transaction", False):
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _without_password(url_text: str) -> str:
    before, at, after = url_text.rpartition("@")
    scheme = before.partition(":")[0] + "://…" if at else ""
    return scheme + at + after.partition("password=")[0]


def _open_sqlite(path: Path, must_exist: bool) -> Engine:
    with storage_errors("cannot_open_database"):
        if must_exist and not path.is_file():
            raise StorageError("no_such_database", str(path))
        # It holds every rack, so the folder is not for the machine's other users.
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    options = {"timeout": LOCK_WAIT_SECONDS}
    engine = create_engine(file_url(path), connect_args=options, hide_parameters=True)
    event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    # When two processes turn a new file to WAL at once, SQLite fails one without waiting for the lock.
    give_up = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)
    connection.execute("PRAGMA synchronous=FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync=ON")
    # Each table in play writes one page again and again. Keep those in memory, and checkpoint them seldom.
    connection.execute("PRAGMA cache_size=-16000")
    connection.execute("PRAGMA wal_autocheckpoint=4000")
    # Otherwise a large batch spills the undo log of its one statement into a temporary file.
    connection.execute("PRAGMA temp_store=MEMORY")


def _open_postgres(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    try:
        engine = create_engine(url, hide_parameters=True)
    except ImportError as error:
        raise StorageError("postgres_extra_needed", str(error).partition("\n")[0]) from None
    except ArgumentError:
        raise StorageError("bad_database_url", _without_password(url.render_as_string())) from None
    event.listen(engine, "connect", _limit_waiting)
    return engine


def _limit_waiting(connection: Any, _record: object) -> None:
    connection.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
    connection.execute(f"SET idle_in_transaction_session_timeout = '{ABANDONED_SECONDS}s'")
    connection.commit()
