"""Verdicts, which last as long as their try's table, and what each player's tries have come to."""

from datetime import tzinfo

from msgspec import json
from msgspec.structs import asdict
from sqlalchemy import Column, Connection, Double, Index, Integer, LargeBinary, Table, Text, delete, select

from okey101.players.store.participants import people_of
from okey101.progress.store import mistakes_of
from okey101.retries.messages import DecisionAt, TryVerdict
from okey101.retries.schedule import Schedule, Tried
from okey101.storage.engine import insert, upsert
from okey101.storage.schema import metadata, tables

try_verdicts = Table(
    "try_verdicts",
    metadata,
    Column("code", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

tried_mistakes = Table(
    "tried_mistakes",
    metadata,
    Column("player", Text, primary_key=True),
    Column("code", Text, primary_key=True),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    Column("move", Integer, primary_key=True, autoincrement=False),
    Column("state", Text, nullable=False),
    Column("loss", Double, nullable=False),
    Column("tried_at", Double, nullable=False),
    Column("came_back_at", Double),
    Index("tried_mistakes_code", "code"),
)
"""`code` is that of the table where the mistake was made, so a row is deleted with that table."""


def find_verdict(connection: Connection, code: str) -> TryVerdict | None:
    body = connection.scalar(select(try_verdicts.c.body).filter_by(code=code))
    return json.decode(body, type=TryVerdict) if body else None


def save_verdict(connection: Connection, code: str, verdict: TryVerdict) -> bool:
    """The first one stands. Tells whether this was it."""
    statement = insert(connection, try_verdicts).on_conflict_do_nothing().returning(try_verdicts.c.code)
    row = {"code": code, "body": json.encode(verdict)}
    return _hold_table(connection, code) and connection.scalar(statement, row) is not None


def schedule_of(connection: Connection, player: str, zone: tzinfo) -> Schedule:
    mistakes = mistakes_of(connection, people_of(connection, player))
    return Schedule(mistakes, _tried_by(connection, player), zone)


def save_tried(connection: Connection, player: str, at: DecisionAt, tried: Tried) -> None:
    if _hold_table(connection, at.code):
        connection.execute(
            upsert(connection, tried_mistakes), {"player": player} | asdict(at) | asdict(tried)
        )


def export(connection: Connection, player: str) -> list[dict[str, object]]:
    return [asdict(at) | asdict(tried) for at, tried in _tried_by(connection, player).items()]


def erase(connection: Connection, player: str) -> None:
    connection.execute(delete(tried_mistakes).filter_by(player=player))


def _tried_by(connection: Connection, player: str) -> dict[DecisionAt, Tried]:
    rows = connection.execute(select(tried_mistakes).filter_by(player=player).order_by("tried_at"))
    return {DecisionAt(code, hand, move): Tried(*rest) for _, code, hand, move, *rest in rows}


def _hold_table(connection: Connection, code: str) -> bool:
    """Whether it still exists. Deleting it then waits for this transaction, and so leaves no row behind."""
    query = select(tables.c.code).filter_by(code=code).with_for_update(read=True, key_share=True)
    return connection.scalar(query) is not None
