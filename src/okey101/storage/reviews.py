"""The coach's reviews and their queue. A node claims one for a while; if it dies, the claim runs out."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from okey101.storage.engine import insert
from okey101.storage.schema import reviews

_QUEUED = reviews.c.body.is_(None)


class Key(NamedTuple):
    code: str
    hand: int
    seat: int


class Stored(NamedTuple):
    asked_at: float
    body: bytes | None
    """None while it is in the queue."""


def of_seat(connection: Connection, code: str, seat: int) -> dict[int, Stored]:
    """By hand."""
    rows = connection.execute(select(reviews).where(reviews.c.code == code, reviews.c.seat == seat))
    return {row.hand: Stored(row.asked_at, row.body) for row in rows}


def queue_length(connection: Connection) -> int:
    return connection.execute(select(func.count()).where(_QUEUED)).scalar_one()


def ask(connection: Connection, wanted: Mapping[Key, float]) -> None:
    """Queue each review as of its time. One that is queued already can only move forward."""
    statement = insert(connection, reviews)
    statement = statement.on_conflict_do_update(
        index_elements=reviews.primary_key.columns,
        set_={"asked_at": statement.excluded.asked_at},
        where=reviews.c.asked_at > statement.excluded.asked_at,
    )
    connection.execute(statement, [{**key._asdict(), "asked_at": wanted[key]} for key in sorted(wanted)])


def next_unclaimed(connection: Connection, now: float) -> Key | None:
    keys = select(reviews.c.code, reviews.c.hand, reviews.c.seat).where(_unclaimed(now))
    row = connection.execute(keys.order_by(reviews.c.asked_at, reviews.c.hand).limit(1)).first()
    return Key(*row) if row else None


def claim(connection: Connection, key: Key, now: float, until: float) -> bool:
    """False if another node was first."""
    statement = update(reviews).where(_is(key), _unclaimed(now)).values(claimed_until=until)
    return connection.execute(statement).rowcount == 1


def extend_claim(connection: Connection, key: Key, until: float) -> None:
    connection.execute(update(reviews).where(_is(key)).values(claimed_until=until))


def store(connection: Connection, key: Key, body: bytes) -> None:
    """The first result stands, so that a shared link always shows the same."""
    connection.execute(update(reviews).where(_is(key), _QUEUED).values(body=body))


def give_up(connection: Connection, asked_before: float) -> None:
    connection.execute(delete(reviews).where(_QUEUED, reviews.c.asked_at < asked_before))


def _is(key: Key) -> ColumnElement[bool]:
    return (reviews.c.code == key.code) & (reviews.c.hand == key.hand) & (reviews.c.seat == key.seat)


def _unclaimed(now: float) -> ColumnElement[bool]:
    return _QUEUED & (func.coalesce(reviews.c.claimed_until, 0.0) < now)
