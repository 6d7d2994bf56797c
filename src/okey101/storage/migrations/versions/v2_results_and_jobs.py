"""Results, one queue of jobs, and the index of commands."""

from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, LargeBinary, Text

from okey101.storage.migrations.v2_old_results import fill_in_results

revision = "2"
down_revision = "1"


def upgrade() -> None:
    _index_commands()
    _move_queued_reviews_to_jobs()
    _add_results()


def _key(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _index_commands() -> None:
    version = Column("version", Integer, nullable=False)
    op.create_table("commands", _key("code"), _key("command"), version, sqlite_with_rowid=False)
    op.execute(
        "INSERT INTO commands SELECT events.code, command, MIN(events.version)"
        " FROM events JOIN snapshots ON snapshots.code = events.code AND events.version <= snapshots.version"
        " WHERE command IS NOT NULL GROUP BY events.code, command"
    )


def _move_queued_reviews_to_jobs() -> None:
    op.create_table(
        "jobs",
        _key("kind"),
        _key("key"),
        Column("asked_at", Double, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("lease", Text),
        Column("leased_at", Double),
    )
    op.create_index("jobs_in_order", "jobs", ["kind", "asked_at"])
    op.execute(
        "INSERT INTO jobs (kind, key, asked_at, attempts)"
        " SELECT 'review', code || '/' || hand || '/' || seat, asked_at, 0 FROM reviews WHERE body IS NULL"
    )
    op.execute("DELETE FROM reviews WHERE body IS NULL")
    op.drop_index("reviews_queue")
    with op.batch_alter_table("reviews") as reviews:
        reviews.drop_column("asked_at")
        reviews.drop_column("claimed_until")
        reviews.alter_column("body", nullable=False)


def _add_results() -> None:
    def shared() -> list[Column[Any]]:
        return [
            _key("seat", Integer),
            Column("source", Text, nullable=False),
            Column("teams", Boolean, nullable=False),
            Column("ended_at", Double),
            Column("played_by", Text),
            Column("person", Text),
            Column("name", LargeBinary),
            Column("bot", Text),
        ]

    hands = op.create_table(
        "hand_results",
        _key("code"),
        _key("hand", Integer),
        *shared(),
        Column("stand_in_turns", Integer),
        Column("outcome", Text),
        Column("fines", Integer),
        Column("score", Integer, nullable=False),
    )
    matches = op.create_table(
        "match_results",
        _key("code"),
        *shared(),
        Column("hands", Integer, nullable=False),
        Column("rules", Text, nullable=False),
        Column("total", Integer, nullable=False),
        Column("place", Integer, nullable=False),
    )
    for table in (hands, matches):
        op.create_index(f"{table.name}_person", table.name, ["person"])
    fill_in_results(op.get_bind(), hands, matches)
