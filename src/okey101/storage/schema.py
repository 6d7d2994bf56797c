"""The platform's part of the schema, as the latest migration leaves it. Times are seconds since 1970.

Each feature adds its own tables to `metadata` in its `store.py`. Rows with a column `code` belong to that
live thing, and are deleted with it.
"""

from sqlalchemy import (
    Boolean,
    Column,
    Dialect,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

metadata = MetaData()


class UserText(TypeDecorator[str]):
    """Text that a user typed, kept as UTF-8 bytes. A database in LATIN1 would refuse it as text."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes | None:
        return None if value is None else value.encode()

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> str | None:
        return None if value is None else value.decode()


tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("due_at", Double),
    Column("expires_at", Double),
    Column("listed", Boolean, nullable=False),
)
"""One small row for each live thing, such as a game table or a score pad, with what is searched for."""

for _name, _wanted in (
    ("due_at", tables.c.due_at.is_not(None)),
    ("expires_at", tables.c.expires_at.is_not(None)),
    ("listed", tables.c.listed.is_(True)),
):
    Index(f"tables_{_name}", tables.c[_name], sqlite_where=_wanted, postgresql_where=_wanted)

events = Table(
    "events",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("command", Text),
    Column("body", LargeBinary),
    sqlite_with_rowid=False,
)
"""One row a version, whose key lets only one writer have it. Without a body, the version is a snapshot."""

snapshots = Table(
    "snapshots",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Column("written_at", Double),
    Index("snapshots_written_at", "written_at"),
)

commands = Table(
    "commands",
    metadata,
    Column("code", Text, primary_key=True),
    Column("command", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    sqlite_with_rowid=False,
)
"""The index of `events.command`, up to the snapshot. Filled with each snapshot, it costs a move no write."""

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("beat_at", Double, nullable=False),
)
