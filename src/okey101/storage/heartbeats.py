"""The signs of life that nodes leave for each other."""

from sqlalchemy import Connection, delete, select

from okey101.storage.engine import upsert
from okey101.storage.schema import nodes


def beat(connection: Connection, node: str, now: float) -> dict[str, float]:
    """Leave this node's sign of life, and give every node's latest."""
    connection.execute(upsert(connection, nodes), {"id": node, "beat_at": now})
    return {row.id: row.beat_at for row in connection.execute(select(nodes))}


def forget(connection: Connection, node: str) -> None:
    connection.execute(delete(nodes).where(nodes.c.id == node))


def forget_silent(connection: Connection, since: float) -> None:
    connection.execute(delete(nodes).where(nodes.c.beat_at < since))
