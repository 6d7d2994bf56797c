"""What clients send and get for the daily deal. A day is written as 2026-12-30."""

from typing import Literal

from msgspec import Struct

from okey101.tables.settings import Pace

Unranked = Literal["late", "seen"]
"""`late`: the day has closed without it. `seen`: another player in the same browser was dealt it first."""


class NewDaily(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/daily`."""

    name: str = ""
    pace: Pace = "normal"


class DailyTry(Struct):
    """The answer to `GET /api/daily/CODE`. Its figures are null until the hand has ended."""

    day: str
    code: str
    closes_at: float | None = None
    """A hand that ends later has no place, and adds nothing to a streak."""
    unranked: Unranked | None = None
    score: int | None = None
    place: int | None = None
    players: int | None = None
    """How many have a place so far."""
    expert: int | None = None
    """What the expert scored from the same seat. Null also while it is still playing."""


class Daily(Struct):
    """The answer to `GET /api/daily`."""

    day: str
    next_at: float
    """When the day turns."""
    streak: int = 0
    own: DailyTry | None = None
