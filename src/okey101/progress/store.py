"""Quick reviews in the database: a row for each hand that a person was dealt, once it is reviewed."""

from collections.abc import Collection, Mapping

from msgspec import json
from msgspec.structs import asdict
from sqlalchemy import Column, Connection, Index, Integer, LargeBinary, Table, Text, delete, select

from okey101.progress.quick_review import (
    HANDS_READ,
    LEFT_OUT,
    Mistake,
    PlayedHand,
    QuickReview,
    mistakes_in,
    read_review,
)
from okey101.results.store import hand_results
from okey101.storage.engine import insert
from okey101.storage.schema import metadata, snapshots
from okey101.tables.state import ERASED

quick_reviews = Table(
    "quick_reviews",
    metadata,
    Column("code", Text, primary_key=True),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("person", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Index("quick_reviews_person", "person"),
)

_results, _reviews = hand_results.c, quick_reviews.c
_JOINED = hand_results.outerjoin(
    quick_reviews,
    (_reviews.code == _results.code) & (_reviews.hand == _results.hand) & (_reviews.seat == _results.seat),
)
_OF_A_PERSON = (_results.source == "table") & (_results.person != ERASED) & _results.ended_at.is_not(None)


def hands_of(
    connection: Connection, people: Collection[str], limit: int | None = HANDS_READ
) -> list[PlayedHand]:
    """The latest first. One whose review is damaged is left out of the figures."""
    query = select(_results.code, _results.hand, _results.seat, _results.ended_at, _reviews.body)
    query = query.select_from(_JOINED).where(_OF_A_PERSON, _results.person.in_(people))
    query = query.order_by(_results.ended_at.desc(), _results.code, _results.hand.desc(), _results.seat)
    return [
        PlayedHand(code, hand, seat, ended_at, None if body is None else read_review(body) or LEFT_OUT)
        for code, hand, seat, ended_at, body in connection.execute(query.limit(limit))
    ]


def mistakes_of(connection: Connection, people: Collection[str]) -> list[Mistake]:
    """Those that count, in the hands reviewed so far. The latest hand's come first."""
    return mistakes_in(hands_of(connection, people))


def waiting_at(connection: Connection, code: str) -> list[tuple[int, int]]:
    """The hand and the seat of each review that a table lacks, the latest first."""
    query = select(_results.hand, _results.seat).select_from(_JOINED)
    query = query.where(_OF_A_PERSON, _results.code == code, _reviews.code.is_(None))
    return [
        (hand, seat) for hand, seat in connection.execute(query.order_by(_results.hand.desc(), _results.seat))
    ]


def snapshot_of(connection: Connection, code: str) -> bytes:
    """Empty if the table is gone."""
    return connection.scalar(select(snapshots.c.body).filter_by(code=code)) or b""


def save(connection: Connection, code: str, reviews: Mapping[tuple[int, int], QuickReview]) -> None:
    """By hand and seat. Nothing is kept for a person or a table that was erased meanwhile."""
    # The lock makes an erasing on another node wait, so that it finds these rows.
    query = select(_results.hand, _results.seat, _results.person).where(_OF_A_PERSON, _results.code == code)
    rows = [
        {"code": code, "hand": hand, "seat": seat, "person": person, "body": json.encode(reviews[hand, seat])}
        for hand, seat, person in connection.execute(query.with_for_update(read=True))
        if (hand, seat) in reviews
    ]
    if rows:
        connection.execute(insert(connection, quick_reviews).on_conflict_do_nothing(), rows)


def export(connection: Connection, people: Collection[str]) -> list[dict[str, object]]:
    return [
        {"code": each.code, "hand": each.hand, "seat": each.seat, "at": each.ended_at}
        | {"share": review.share, "losses": [asdict(loss) for loss in review.losses]}
        for each in hands_of(connection, people, limit=None)
        if (review := each.review)
    ]


def erase(connection: Connection, people: Collection[str]) -> None:
    """For when their results bear their name no more, after which no job can add a row."""
    connection.execute(delete(quick_reviews).where(_reviews.person.in_(people)))
