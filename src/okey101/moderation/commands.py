"""What a client sends to report someone."""

from typing import Literal

from msgspec import Struct

Reason = Literal["name", "chat", "cheating", "stalling"]


class NewReport(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/tables/CODE/reports`."""

    name: str
    """As the table shows it. They may have left their seat since."""
    reason: Reason
