"""What a worker runs for progress. It reads the table too, which spares the serving process that."""

from okey101.progress.quick_review import LEFT_OUT, QuickReview, quick_review, uncounted_turns
from okey101.tables.kind import TABLE
from okey101.tables.standings import match_before


def review_in_snapshot(snapshot: bytes, hand: int, seat: int) -> QuickReview:
    """A hand's end and a hint are each stored as a snapshot, so the events since add nothing to it."""
    try:
        room = TABLE.load(snapshot).room
        record, uncounted = room.records[hand - 1], uncounted_turns(room, hand)
    except Exception:  # The table is damaged. Its hands must not wait for ever.
        return LEFT_OUT
    return quick_review(record, seat, uncounted, match_before(room, hand))
