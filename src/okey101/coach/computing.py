"""What workers run for the coach. They give JSON, so the event loop has nothing left to encode."""

from typing import Literal

from msgspec import Struct, json

from okey101.analysis.review_types import Review
from okey101.coach.walkthrough import walkthrough
from okey101.notation.record import Record
from okey101.notation.replay import replay
from okey101.tables.messages import Summary


class StoredReview(Struct):
    format: Literal[1]
    review: Review


def walkthrough_json(table: Summary, record: Record) -> bytes:
    return json.encode(walkthrough(table, record))


def stored_review(record: Record, seat: int) -> bytes:
    from okey101.analysis.review import review

    return json.encode(StoredReview(1, review(replay(record), seat)))
