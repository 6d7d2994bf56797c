"""Writing the versions of live things, and finding the things by their listing."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Connection, Executable, Text, bindparam, delete, select, update

from okey101.storage.engine import built_once, insert, is_postgres
from okey101.storage.history import versions_of
from okey101.storage.schema import commands, events, snapshots, tables


class Listing(NamedTuple):
    """What the database is asked about a live thing without opening it."""

    due_at: float | None = None
    expires_at: float | None = None
    listed: bool = False


class Change(NamedTuple):
    """One new version: an event, a snapshot, or both."""

    code: str
    version: int
    command: str | None
    event: bytes | None
    snapshot: bytes | None
    listing: Listing | None
    """None if it is as before."""
    may_be_repeat: bool = False
    """Store it only if no earlier version has the same `command`."""


# Every move passes through these two, and SQLAlchemy's handling of their rows was a fifth of a commit's cost.
_CLAIM = "INSERT INTO events (code, version, command, body) VALUES {} ON CONFLICT DO NOTHING RETURNING code"
_RELIST = "UPDATE tables SET due_at = ?, expires_at = ?, listed = ? WHERE code = ?"
_ROWS_A_STATEMENT = 1000

_THING = bindparam("thing", type_=Text)
_REPLACE_SNAPSHOT = update(snapshots).where(
    snapshots.c.code == _THING, snapshots.c.version < bindparam("up_to")
)
_OVERDUE = (
    select(tables.c.code, tables.c.kind)
    .where(tables.c.due_at < bindparam("before"))
    .order_by(tables.c.due_at)
    .limit(bindparam("limit"))
)


@built_once
def _index_commands(connection: Connection) -> Executable:
    indexed = select(snapshots.c.version).where(snapshots.c.code == _THING).scalar_subquery()
    since = select(events.c.code, events.c.command, events.c.version).where(
        events.c.code == _THING,
        events.c.version > indexed,
        events.c.version <= bindparam("up_to"),
        events.c.command.is_not(None),
    )
    return insert(connection, commands).from_select(list(commands.c), since).on_conflict_do_nothing()


def create(connection: Connection, code: str, kind: str, snapshot: bytes, listing: Listing) -> bool:
    """Store version 1 of a new live thing. False if the code is in use."""
    statement = insert(connection, tables).on_conflict_do_nothing().returning(tables.c.code)
    if connection.scalar(statement, {"code": code, "kind": kind, **listing._asdict()}) is None:
        return False
    connection.execute(events.insert(), {"code": code, "version": 1})
    connection.execute(snapshots.insert(), {"code": code, "version": 1, "body": snapshot})
    return True


def append(connection: Connection, changes: Sequence[Change]) -> set[str]:
    """Store each change whose version is still free, and give their codes. One change a code at most."""
    # In one order on every node, so that two batches cannot deadlock.
    ordered = sorted(
        change for change in changes if not (change.may_be_repeat and _is_repeat(connection, change))
    )
    won = _claim(connection, ordered)
    stored = [change for change in ordered if change.code in won]
    if listings := [(*change.listing, change.code) for change in stored if change.listing]:
        connection.exec_driver_sql(_for_driver(connection, _RELIST), listings)
    whole = [(change.code, change.version, change.snapshot) for change in stored if change.snapshot]
    if whole and replace_snapshots(connection, whole) < len(whole):
        # Some have expired since their writer read them.
        kept = set(connection.scalars(select(tables.c.code).where(tables.c.code.in_(won))))
        connection.execute(delete(events).where(events.c.code.in_(won - kept)))
        won = kept
    return won


def replace_snapshots(connection: Connection, newer: Sequence[tuple[str, int, bytes]]) -> int:
    """Store the snapshot of each code at a version that is stored, and tell how many were newer."""
    ranges = [{"thing": code, "up_to": version} for code, version, _ in newer]
    connection.execute(_index_commands(connection), ranges)
    rows = [
        {"thing": code, "up_to": version, "version": version, "body": body} for code, version, body in newer
    ]
    return connection.execute(_REPLACE_SNAPSHOT, rows).rowcount


def overdue(connection: Connection, before: float, limit: int) -> dict[str, str]:
    """The kind of each thing that was due before this time, by code. The longest overdue come first."""
    return dict(connection.execute(_OVERDUE, {"before": before, "limit": limit}).all())


def clear_due(connection: Connection, code: str) -> None:
    connection.execute(update(tables).where(tables.c.code == code).values(due_at=None))


def listed(connection: Connection, kind: str, limit: int) -> dict[str, bytes]:
    """The snapshots of what is publicly listed, by code, newest first."""
    query = select(tables.c.code, snapshots.c.body).join(tables, tables.c.code == snapshots.c.code)
    query = query.where(tables.c.listed.is_(True), tables.c.kind == kind).order_by(tables.c.expires_at.desc())
    return dict(connection.execute(query.limit(limit)).all())


def delete_expired(connection: Connection, now: float) -> int:
    """Delete a batch of what has expired, and tell how many."""
    expired = tables.c.expires_at < now
    some = tables.c.code.in_(select(tables.c.code).where(expired).limit(500))
    # Asked twice, since PostgreSQL repeats only the outer test on a row that changed while it waited.
    codes = connection.scalars(delete(tables).where(some, expired).returning(tables.c.code)).all()
    for part in (events, snapshots, commands):
        connection.execute(delete(part).where(part.c.code.in_(codes)))
    return len(codes)


def _is_repeat(connection: Connection, change: Change) -> bool:
    return change.command is not None and bool(versions_of(connection, change.code, [change.command]))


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
