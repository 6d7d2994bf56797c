"""The first schema."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, LargeBinary, Text, column

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("code", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("due_at", Double),
        Column("expires_at", Double),
        Column("listed", Boolean, nullable=False),
    )
    op.create_table(
        "events",
        Column("code", Text, primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("command", Text),
        Column("body", LargeBinary),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "snapshots",
        Column("code", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "layouts",
        Column("code", Text, primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("hand", Integer, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table("nodes", Column("id", Text, primary_key=True), Column("beat_at", Double, nullable=False))
    op.create_table(
        "reviews",
        Column("code", Text, primary_key=True),
        Column("hand", Integer, primary_key=True, autoincrement=False),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("asked_at", Double, nullable=False),
        Column("claimed_until", Double),
        Column("body", LargeBinary),
    )
    for name, table, key, wanted in (
        ("tables_due_at", "tables", "due_at", column("due_at").is_not(None)),
        ("tables_expires_at", "tables", "expires_at", column("expires_at").is_not(None)),
        ("tables_listed", "tables", "listed", column("listed").is_(True)),
        ("reviews_queue", "reviews", "asked_at", column("body").is_(None)),
    ):
        op.create_index(name, table, [key], sqlite_where=wanted, postgresql_where=wanted)
