"""Which day it is, when it ends, and how many were played in a row."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta, tzinfo

CLOSING_TIME = time(12)
"""A hand that was dealt before midnight counts if it ends before this, on the day after."""

_A_DAY = timedelta(days=1)


def day_at(now: float, zone: tzinfo | None) -> str:
    """An ISO date, so days compare as text. With no zone it is the device's."""
    return datetime.fromtimestamp(now, zone).date().isoformat()


def ends_at(day: str, zone: tzinfo) -> float:
    return _on_day_after(day, time(), zone)


def closes_at(day: str, zone: tzinfo) -> float:
    return _on_day_after(day, CLOSING_TIME, zone)


def streak(played: Collection[str], today: str) -> int:
    """Days in a row up to today, or up to yesterday while today's is still to be played.

    >>> streak({"2026-02-26", "2026-02-28", "2026-03-01"}, "2026-03-02")
    2
    """
    last, count = date.fromisoformat(today) - _A_DAY * (today not in played), 0
    while (last - _A_DAY * count).isoformat() in played:
        count += 1
    return count


def _on_day_after(day: str, hour: time, zone: tzinfo) -> float:
    return datetime.combine(date.fromisoformat(day) + _A_DAY, hour, zone).timestamp()
