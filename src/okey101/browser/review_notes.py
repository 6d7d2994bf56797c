"""Where the static site keeps the coach's reviews."""

from hashlib import sha256

from okey101.coach.walkthrough import ended_hand
from okey101.notation.record_lines import record_line
from okey101.tables.state import Room


def review_key(room: Room, hand: int, seat: int) -> str:
    """It follows the record, since a backup can bring another course of the same match."""
    return f"review/{sha256(record_line(ended_hand(room, hand))).hexdigest()}/{seat}"
