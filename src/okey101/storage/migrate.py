"""Brings a database to the latest schema, once, however many nodes start together."""

from pathlib import Path

from sqlalchemy import Connection, Engine, func, inspect, select, text

from okey101.storage.engine import StorageError, is_postgres, storage_errors

LATEST_REVISION = "7"
VERSION_TABLE = "alembic_version"
_MIGRATION_LOCK = 101
_SQLITE_PATIENCE_MS = 60_000


def migrate(engine: Engine) -> None:
    with storage_errors("cannot_open_database"):
        # Most starts find the schema as it should be, and need neither a lock nor Alembic.
        with engine.connect() as connection:
            if revision(connection) == LATEST_REVISION:
                return
        with engine.begin() as connection:
            lock_schema(connection)
            upgrade(connection)
        # That connection would wait for locks for longer than a move should.
        engine.dispose()


def revision(connection: Connection) -> str | None:
    """None for a database that okey101 has never used."""
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    found: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    return found


def lock_schema(connection: Connection) -> None:
    """Wait for whoever else is migrating, and keep them out until this transaction ends."""
    if is_postgres(connection):
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    else:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_SQLITE_PATIENCE_MS}")
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def upgrade(connection: Connection, to: str = LATEST_REVISION) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    try:
        command.upgrade(config, to)
    except CommandError:
        raise StorageError("database_is_newer", str(revision(connection))) from None
