"""The daily deal: one hand a day, the same for everyone."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "daily_deals",
        Column("day", Text, primary_key=True),
        Column("seed", Text, nullable=False),
        Column("closes_at", Double, nullable=False),
        Column("expert", Integer),
    )
    op.create_table(
        "daily_tries",
        Column("player", Text, primary_key=True),
        Column("day", Text, primary_key=True),
        Column("table", Text, nullable=False),
        Column("seen", Boolean, nullable=False),
        Column("score", Integer),
        Column("ended_at", Double),
    )
    op.create_index("daily_tries_day", "daily_tries", ["day"])
