"""Writing and reading the versions of tables."""

from collections.abc import Mapping, Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from msgspec import json
from sqlalchemy import (
    JSON,
    Connection,
    Executable,
    Integer,
    Text,
    bindparam,
    cast,
    delete,
    func,
    select,
    update,
)

from okey101.storage.engine import built_once, insert, is_postgres
from okey101.storage.schema import events, layouts, snapshots, tables
from okey101.storage.wakeups import News


class Listing(NamedTuple):
    """What the database is asked about a table without opening it."""

    due_at: float | None = None
    expires_at: float | None = None
    listed: bool = False


class Change(NamedTuple):
    """One new version of a table: an event, or else a snapshot."""

    code: str
    version: int
    command: str | None
    event: bytes | None
    snapshot: bytes | None
    listing: Listing | None
    """None if it is as before."""


class History(NamedTuple):
    """What a reader lacks: a snapshot to start from, if it needs one, and the events that follow."""

    snapshot: bytes | None
    events: list[bytes]
    version: int
    repeat_of: int | None
    """The version made by the command that the reader asked about, if there is one."""


# Every move passes through these two, and SQLAlchemy's handling of their rows was a fifth of a commit's cost.
_CLAIM = "INSERT INTO events (code, version, command, body) VALUES {} ON CONFLICT DO NOTHING RETURNING code"
_RELIST = "UPDATE tables SET due_at = ?, expires_at = ?, listed = ? WHERE code = ?"
_ROWS_A_STATEMENT = 1000

_CODE, _VERSION = bindparam("code", type_=Text), bindparam("version", type_=Integer)
_REPLACE_SNAPSHOT = update(snapshots).where(snapshots.c.code == bindparam("table"))
_NEWER_SNAPSHOT = (
    select(snapshots.c.version, snapshots.c.body)
    .select_from(tables.outerjoin(snapshots, (snapshots.c.code == _CODE) & (snapshots.c.version > _VERSION)))
    .where(tables.c.code == _CODE, tables.c.kind == bindparam("kind"))
)
_LATER_EVENTS = (
    select(events.c.body)
    .where(events.c.code == _CODE, events.c.version > _VERSION)
    .order_by(events.c.version)
)
_REPEAT = select(events.c.version).where(
    events.c.code == _CODE, events.c.version <= _VERSION, events.c.command == bindparam("command")
)
_OVERDUE = (
    select(tables.c.code)
    .where(tables.c.due_at < bindparam("before"))
    .order_by(tables.c.due_at)
    .limit(bindparam("limit"))
)


@built_once
def _newer(connection: Connection) -> Executable:
    known = bindparam("known", type_=Text)
    pairs = func.json_each_text(cast(known, JSON)) if is_postgres(connection) else func.json_each(known)
    each = pairs.table_valued("key", "value")
    latest = select(func.max(events.c.version)).where(events.c.code == each.c.key).scalar_subquery()
    return select(each.c.key, latest).where(latest > cast(each.c.value, Integer))


def create(connection: Connection, code: str, kind: str, snapshot: bytes, listing: Listing) -> bool:
    """Store version 1 of a new table. False if the code is in use."""
    statement = insert(connection, tables).on_conflict_do_nothing().returning(tables.c.code)
    if connection.scalar(statement, {"code": code, "kind": kind, **listing._asdict()}) is None:
        return False
    connection.execute(events.insert(), {"code": code, "version": 1})
    connection.execute(snapshots.insert(), {"code": code, "version": 1, "body": snapshot})
    return True


def append(connection: Connection, changes: Sequence[Change]) -> list[bool]:
    """Store each change whose version is still free, and tell which were. One change a table at most."""
    # In one order on every node, so that two batches cannot deadlock.
    ordered = sorted(changes, key=lambda change: change.code)
    won = _claim(connection, ordered)
    stored = [change for change in ordered if change.code in won]
    if listings := [(*change.listing, change.code) for change in stored if change.listing]:
        connection.exec_driver_sql(_for_driver(connection, _RELIST), listings)
    whole = [{"table": c.code, "version": c.version, "body": c.snapshot} for c in stored if c.snapshot]
    if whole and connection.execute(_REPLACE_SNAPSHOT, whole).rowcount < len(whole):
        # Some have expired since their writer read them.
        kept = set(connection.scalars(select(tables.c.code).where(tables.c.code.in_(won))))
        connection.execute(delete(events).where(events.c.code.in_(won - kept)))
        won = kept
    return [change.code in won for change in changes]


def history(connection: Connection, code: str, kind: str, known: int, command: str | None) -> History | None:
    """All that came after version `known`. None if there is no such table."""
    found = connection.execute(_NEWER_SNAPSHOT, {"code": code, "kind": kind, "version": known}).first()
    if found is None:
        return None
    base = found.version or known
    later = connection.scalars(_LATER_EVENTS, {"code": code, "version": base}).all()
    # An event without a body is a snapshot stored since the query above; the next read will find it.
    bodies = list(takewhile(bool, later))
    version = base + len(bodies)
    asked = {"code": code, "version": version, "command": command}
    return History(found.body, bodies, version, connection.scalar(_REPEAT, asked) if command else None)


def newer_than(connection: Connection, known: Mapping[str, int]) -> list[News]:
    """The latest version of each of these tables that has gone past the one known."""
    rows = connection.execute(_newer(connection), {"known": json.encode(known).decode()})
    return [News(*row) for row in rows]


def overdue(connection: Connection, before: float, limit: int) -> Sequence[str]:
    return connection.scalars(_OVERDUE, {"before": before, "limit": limit}).all()


def listed(connection: Connection, limit: int) -> Sequence[bytes]:
    """The snapshots of the publicly listed tables, newest first."""
    query = select(snapshots.c.body).join(tables, tables.c.code == snapshots.c.code)
    query = query.where(tables.c.listed.is_(True)).order_by(tables.c.expires_at.desc())
    return connection.scalars(query.limit(limit)).all()


def delete_expired(connection: Connection, now: float) -> int:
    """Delete a batch of expired tables, and tell how many."""
    expired = tables.c.expires_at < now
    some = tables.c.code.in_(select(tables.c.code).where(expired).limit(500))
    # Asked twice, since PostgreSQL repeats only the outer test on a row that changed while it waited.
    codes = connection.scalars(delete(tables).where(some, expired).returning(tables.c.code)).all()
    for part in (events, snapshots, layouts):
        connection.execute(delete(part).where(part.c.code.in_(codes)))
    return len(codes)


def _claim(connection: Connection, changes: Sequence[Change]) -> set[str]:
    won: set[str] = set()
    for first in range(0, len(changes), _ROWS_A_STATEMENT):
        part = changes[first : first + _ROWS_A_STATEMENT]
        statement = _for_driver(connection, _CLAIM.format(",".join(["(?,?,?,?)"] * len(part))))
        values = tuple(chain.from_iterable(change[:4] for change in part))
        won.update(connection.exec_driver_sql(statement, values).scalars().all())
    return won


def _for_driver(connection: Connection, statement: str) -> str:
    return statement.replace("?", "%s") if is_postgres(connection) else statement
