"""The finished reviews in the database."""

from sqlalchemy import Column, Connection, Integer, LargeBinary, Table, Text, delete, select, update

from okey101.storage.engine import insert
from okey101.storage.schema import metadata

reviews = Table(
    "reviews",
    metadata,
    Column("code", Text, primary_key=True),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("body", LargeBinary, nullable=False),
)


def of_seat(connection: Connection, code: str, seat: int) -> dict[int, bytes]:
    """By hand."""
    query = select(reviews.c.hand, reviews.c.body).where(reviews.c.code == code, reviews.c.seat == seat)
    return dict(connection.execute(query).all())


def save(connection: Connection, code: str, hand: int, seat: int, body: bytes) -> None:
    """The first result stands, so that a shared link always shows the same."""
    row = {"code": code, "hand": hand, "seat": seat, "body": body}
    connection.execute(insert(connection, reviews).on_conflict_do_nothing(), row)


def add_reasons(connection: Connection, code: str, hand: int, seat: int, body: bytes) -> None:
    """`body` has the same figures as the stored one."""
    connection.execute(update(reviews).filter_by(code=code, hand=hand, seat=seat).values(body=body))


def erase(connection: Connection, code: str, hand: int, seat: int) -> None:
    connection.execute(delete(reviews).filter_by(code=code, hand=hand, seat=seat))
