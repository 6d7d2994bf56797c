"""A player's points lost a hand, from quick reviews of their hands."""

revision = "5"
down_revision = "4"


def upgrade() -> None:
    pass
