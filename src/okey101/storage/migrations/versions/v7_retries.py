"""Second tries at a decision, and the mistakes that come back."""

from alembic import op
from sqlalchemy import Column, Double, Integer, LargeBinary, Text

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.create_table(
        "try_verdicts", Column("code", Text, primary_key=True), Column("body", LargeBinary, nullable=False)
    )
    op.create_table(
        "tried_mistakes",
        Column("player", Text, primary_key=True),
        Column("code", Text, primary_key=True),
        Column("hand", Integer, primary_key=True, autoincrement=False),
        Column("move", Integer, primary_key=True, autoincrement=False),
        Column("state", Text, nullable=False),
        Column("loss", Double, nullable=False),
        Column("tried_at", Double, nullable=False),
        Column("came_back_at", Double),
    )
    op.create_index("tried_mistakes_code", "tried_mistakes", ["code"])
