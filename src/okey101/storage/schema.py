"""The schema as the latest migration leaves it. Times are seconds since 1970."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("due_at", Double),
    Column("expires_at", Double),
    Column("listed", Boolean, nullable=False),
)
"""One small row for each game table or score pad, with what is searched for."""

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
)

layouts = Table(
    "layouts",
    metadata,
    Column("code", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("hand", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
)
"""How each player has arranged their rack. It is no part of the game, so it has no version."""

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("beat_at", Double, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    Column("code", Text, primary_key=True),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("asked_at", Double, nullable=False),
    Column("claimed_until", Double),
    Column("body", LargeBinary),
)
"""The coach's reviews. Those without a body are its queue."""

_queued = reviews.c.body.is_(None)
Index("reviews_queue", reviews.c.asked_at, sqlite_where=_queued, postgresql_where=_queued)
