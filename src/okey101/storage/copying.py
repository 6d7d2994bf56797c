"""Copies one whole database into another, as it was at one instant, in one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import ColumnClause, Connection, Engine, MetaData, Table, column, func, inspect, select

from okey101.storage import heartbeats, schema
from okey101.storage.engine import StorageError, is_postgres, open_engine, storage_errors
from okey101.storage.migrate import VERSION_TABLE, lock_schema, migrate, revision, upgrade

_ROWS_AT_ONCE = 1000
_IN_USE_SECONDS = 4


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


def _content(connection: Connection) -> dict[str, Table]:
    """The tables to copy, as the database itself describes them, so that no feature's can be forgotten."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name not in (VERSION_TABLE, schema.nodes.name))
    return {table.name: table for table in found.sorted_tables}


def _check_empty(target: Connection) -> None:
    """A server that was started on it and never used has left a schema, which does no harm."""
    if revision(target):
        used = any(target.execute(table.select().limit(1)).first() for table in _content(target).values())
    else:
        used = bool(inspect(target).get_table_names())
    if used:
        raise StorageError("target_not_empty", str(target.engine.url.database))


def _copy(source: Connection, target: Connection) -> Copied:
    if is_postgres(source):
        source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        source.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    else:
        source.exec_driver_sql("BEGIN")
    in_use = any(seconds < _IN_USE_SECONDS for seconds in heartbeats.silences(source).values())
    for table in _content(target).values():
        # Without their types, the columns come as the source's driver gives them.
        columns: list[ColumnClause[Any]] = [column(each.name) for each in table.c]
        whole = select(*columns).select_from(table)
        rows = source.execute(whole.execution_options(yield_per=_ROWS_AT_ONCE))
        for part in rows.partitions():
            target.execute(table.insert(), [row._asdict() for row in part])
    kinds = target.execute(select(schema.tables.c.kind, func.count()).group_by(schema.tables.c.kind))
    events = target.execute(select(func.count()).select_from(schema.events)).scalar_one()
    return Copied(dict(kinds.all()), events, in_use)
