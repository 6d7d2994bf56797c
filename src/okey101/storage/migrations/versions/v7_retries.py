"""Second tries at a decision, and the mistakes that come back."""

revision = "7"
down_revision = "6"


def upgrade() -> None:
    pass
