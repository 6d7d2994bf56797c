"""A server's database from the outside: looking into it, and making trouble for it."""

import asyncio
from contextlib import contextmanager

from msgspec.structs import replace
from sqlalchemy import select, text

from okey101.app.features import FEATURES  # noqa: F401  Each adds its tables to the schema.
from okey101.server.live import listing_of
from okey101.storage import history, journal, schema
from okey101.storage.engine import is_postgres, open_engine
from okey101.storage.journal import Change, Step
from okey101.tables.kind import TABLE
from tests.clients import PATIENCE


@contextmanager
def transaction(url):
    engine = open_engine(url)
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def contents(url):
    """Every row but the nodes' signs of life."""
    with transaction(url) as connection:
        return {
            table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for table in schema.metadata.sorted_tables
            if table is not schema.nodes
        }


@contextmanager
def locked(url):
    """Another program holds a lock that lets everyone read and nobody store a move."""
    with transaction(url) as connection:
        if is_postgres(connection):
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.exec_driver_sql("LOCK TABLE events IN EXCLUSIVE MODE")
        else:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield


def stored_table(url, code):
    """The table and its version."""
    with transaction(url) as connection:
        found = history.since(connection, code, TABLE.name, 0)
    table = TABLE.load(found.snapshot)
    for event in found.events:
        table = TABLE.replay(table, event)
    return table, found.version


def execute(url, statement, **values):
    """The rows, if the statement gives any."""
    with transaction(url) as connection:
        result = connection.execute(text(statement), values)
        return result.all() if result.returns_rows else None


def rows_of(url, table, **wanted):
    with transaction(url) as connection:
        return connection.execute(select(table).filter_by(**wanted).order_by(*table.primary_key)).all()


def wind_clock(url, code, seconds):
    """As if this much more of the turn had passed. No node is told, as if the writer had died at once."""
    while True:
        table, version = stored_table(url, code)
        table = replace(table, waiting_since=table.waiting_since - seconds)
        change = Change(
            code, version + 1, [Step(None, None)], TABLE.snapshot(table), listing_of(TABLE, table)
        )
        with transaction(url) as connection:
            if journal.append(connection, [change]):
                return


async def eventually(condition):
    """For what no socket tells of."""
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.03)
