"""What workers run for the coach. They give JSON, so the event loop has nothing left to encode."""

from typing import Literal

from msgspec import Struct, json

from okey101.analysis.review_types import Review
from okey101.coach.walkthrough import walkthrough
from okey101.notation.record import Record
from okey101.notation.replay import replay
from okey101.notation.so_far import MatchSoFar
from okey101.tables.messages import Summary


class StoredReview(Struct):
    format: Literal[1]
    review: Review
    has_reasons: bool = False
    """False for one that was stored before the coach gave any."""


def walkthrough_json(table: Summary, record: Record) -> bytes:
    return json.encode(walkthrough(table, record))


def stored_review(record: Record, seat: int, so_far: MatchSoFar, earlier: Review | None = None) -> bytes:
    """A new review, or the `earlier` one with its figures as they are and with reasons."""
    from okey101.analysis.review import review, with_reasons

    hand = replay(record)
    found = with_reasons(hand, seat, earlier) if earlier else review(hand, seat, so_far=so_far)
    return json.encode(StoredReview(1, found, has_reasons=True))
