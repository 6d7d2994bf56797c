"""The signs of life that nodes leave for each other. They go by the database's clock, which all share."""

import time

from sqlalchemy import ColumnElement, Connection, Double, cast, delete, extract, func, literal, select

from okey101.storage.engine import is_postgres, upsert
from okey101.storage.schema import nodes


def beat(connection: Connection, node: str, formerly: str) -> dict[str, float]:
    """Leave this node's sign of life, under a new id if it has one, and give `silences`."""
    if formerly != node:
        forget(connection, formerly)
    connection.execute(upsert(connection, nodes).values(id=node, beat_at=_now(connection)))
    return silences(connection)


def silences(connection: Connection) -> dict[str, float]:
    """The seconds since each node's latest sign of life. Below zero, the clock has been set back since."""
    rows = connection.execute(select(nodes.c.id, _now(connection) - nodes.c.beat_at))
    return dict(rows.all())


def forget(connection: Connection, node: str) -> None:
    connection.execute(delete(nodes).where(nodes.c.id == node))


def forget_silent(connection: Connection, seconds: float) -> None:
    connection.execute(delete(nodes).where(func.abs(_now(connection) - nodes.c.beat_at) > seconds))


def _now(connection: Connection) -> ColumnElement[float]:
    if is_postgres(connection):
        return cast(extract("epoch", func.clock_timestamp()), Double[float]())
    return literal(time.time())
