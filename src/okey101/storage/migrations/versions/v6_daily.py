"""The daily deal: one hand a day, the same for everyone."""

revision = "6"
down_revision = "5"


def upgrade() -> None:
    pass
