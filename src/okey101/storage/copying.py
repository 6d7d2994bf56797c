"""Copies one whole database into another, as it was at one instant, in one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection, Engine, func, inspect, select

from okey101.storage import heartbeats, schema
from okey101.storage.engine import StorageError, is_postgres, open_engine, storage_errors
from okey101.storage.migrate import VERSION_TABLE, lock_schema, migrate, revision, upgrade

_ROWS_AT_ONCE = 1000
_IN_USE_SECONDS = 4
_CONTENT = [table for table in schema.metadata.sorted_tables if table is not schema.nodes]


class Copied(NamedTuple):
    kinds: dict[str, int]
    """How many tables there are of each kind."""
    events: int
    in_use: bool
    """A server had players on the source, so the copy may be behind already."""


def copy_database(source_url: str, target_url: str) -> Copied:
    """A failure is a `StorageError`, and leaves the target as it was."""
    with _opened(source_url, must_exist=True) as source:
        with storage_errors("cannot_open_source"), source.connect() as connection:
            if revision(connection) is None:
                raise StorageError("not_our_database", str(source.url.database))
        migrate(source)
        with _opened(target_url, must_exist=False) as target:
            with storage_errors("cannot_open_target"):
                writing = target.connect()
            with storage_errors("copy_failed"), writing, writing.begin():
                lock_schema(writing)
                _check_empty(writing)
                upgrade(writing)
                with source.connect() as reading:
                    return _copy(reading, writing)


@contextmanager
def _opened(url: str, must_exist: bool) -> Iterator[Engine]:
    engine = open_engine(url, must_exist=must_exist)
    try:
        yield engine
    finally:
        engine.dispose()


def _check_empty(target: Connection) -> None:
    """A server that was started on it and never used has left a schema, which does no harm."""
    names = set(inspect(target).get_table_names())
    ours = {VERSION_TABLE, *schema.metadata.tables} if revision(target) else set()
    used = (table for table in _CONTENT if table.name in names)
    if names - ours or any(target.execute(select(1).select_from(table).limit(1)).first() for table in used):
        raise StorageError("target_not_empty", str(target.engine.url.database))


def _copy(source: Connection, target: Connection) -> Copied:
    if is_postgres(source):
        source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        source.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    else:
        source.exec_driver_sql("BEGIN")
    in_use = any(seconds < _IN_USE_SECONDS for seconds in heartbeats.silences(source).values())
    for table in _CONTENT:
        rows = source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for part in rows.partitions():
            target.execute(table.insert(), [row._asdict() for row in part])
    kinds = target.execute(select(schema.tables.c.kind, func.count()).group_by(schema.tables.c.kind))
    events = target.execute(select(func.count()).select_from(schema.events)).scalar_one()
    return Copied(dict(kinds.all()), events, in_use)
