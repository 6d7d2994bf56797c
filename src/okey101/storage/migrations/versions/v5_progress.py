"""A player's points lost a hand, from quick reviews of their hands."""

from alembic import op
from sqlalchemy import Column, Integer, LargeBinary, Text, bindparam, text

revision = "5"
down_revision = "4"

# Until now hints were not noted. They were refused only while several people were at the table, so other
# hands are left out. So are those with a turn played for the person: schema 1 does not tell which it was.
_LEAVE_OUT = text("""
    INSERT INTO quick_reviews (code, hand, seat, person, body)
    SELECT code, hand, seat, person, :body FROM hand_results AS own
    WHERE source = 'table' AND person IS NOT NULL AND person <> 'erased' AND (
        coalesce(stand_in_turns, 1) > 0 OR NOT EXISTS (
            SELECT 1 FROM hand_results AS other
            WHERE other.code = own.code AND other.hand = own.hand AND other.seat <> own.seat
                AND other.played_by = 'person'
        )
    )
""").bindparams(bindparam("body", b'{"format":1,"share":0.0,"losses":[]}', LargeBinary))


def upgrade() -> None:
    op.create_table(
        "quick_reviews",
        Column("code", Text, primary_key=True),
        Column("hand", Integer, primary_key=True, autoincrement=False),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("person", Text, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.execute(_LEAVE_OUT)
    op.create_index("quick_reviews_person", "quick_reviews", ["person"])
