"""Writing the versions of live things, and finding the things by their listing."""

import time
from collections.abc import Sequence
from itertools import chain
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ClauseElement, Connection, Integer, Text, bindparam, delete, select, update

from okey101.storage.direct import Direct, first_column
from okey101.storage.engine import insert
from okey101.storage.history import versions_of
from okey101.storage.schema import commands, events, metadata, snapshots, tables


class Listing(Struct, frozen=True, gc=False):
    """What the database is asked about a live thing without opening it."""

    due_at: float | None = None
    expires_at: float | None = None
    listed: bool = False


class Step(Struct, gc=False):
    """What made one version. Without an event, the change that it is part of needs a snapshot."""

    command: str | None
    event: bytes | None


class Change(Struct, gc=False):
    """The next versions of one thing, from `version` on. All of them are stored, or none."""

    code: str
    version: int
    steps: Sequence[Step]
    snapshot: bytes | None = None
    """Of the last version."""
    listing: Listing | None = None
    """None if it is as before."""
    may_be_repeat: bool = False
    """Store it only if no earlier version has the first step's `command`."""


_CLAIM = {
    "postgresql": "INSERT INTO events VALUES {} ON CONFLICT DO NOTHING RETURNING code",
    # With OR IGNORE the statement cannot fail half-way, so SQLite copies no page in order to undo it.
    "sqlite": "INSERT OR IGNORE INTO events VALUES {} RETURNING code",
}
_ROWS_A_STATEMENT = 1000

_THING = bindparam("thing", type_=Text)
_UP_TO = bindparam("up_to", type_=Integer)
_RELIST = Direct(
    lambda _: (
        update(tables)
        .where(tables.c.code == _THING)
        .values({name: bindparam(name) for name in Listing.__struct_fields__})
    )
)
_REPLACE_SNAPSHOT = Direct(
    lambda _: (
        update(snapshots)
        .where(snapshots.c.code == _THING, snapshots.c.version < _UP_TO)
        .values(version=_UP_TO, body=bindparam("body"), written_at=bindparam("at"))
    )
)
_OVERDUE = (
    select(tables.c.code, tables.c.kind)
    .where(tables.c.due_at < bindparam("before"))
    .order_by(tables.c.due_at)
    .limit(bindparam("limit"))
)


@Direct
def _index_commands(connection: Connection) -> ClauseElement:
    indexed = select(snapshots.c.version).where(snapshots.c.code == _THING).scalar_subquery()
    since = select(events.c.code, events.c.command, events.c.version).where(
        events.c.code == _THING,
        events.c.version > indexed,
        events.c.version <= _UP_TO,
        events.c.command.is_not(None),
    )
    return insert(connection, commands).from_select(list(commands.c), since).on_conflict_do_nothing()


def create(connection: Connection, code: str, kind: str, snapshot: bytes, listing: Listing) -> bool:
    """Store version 1 of a new live thing. False if the code is in use."""
    statement = insert(connection, tables).on_conflict_do_nothing().returning(tables.c.code)
    if connection.scalar(statement, {"code": code, "kind": kind, **asdict(listing)}) is None:
        return False
    connection.execute(events.insert(), {"code": code, "version": 1})
    first = {"code": code, "version": 1, "body": snapshot, "written_at": time.time()}
    connection.execute(snapshots.insert(), first)
    return True


def append(connection: Connection, changes: Sequence[Change]) -> set[str]:
    """Store each change whose version is still free, and give their codes. One change a code at most."""
    # In one order on every node, so that two batches cannot deadlock.
    ordered = [change for change in changes if not (change.may_be_repeat and _is_repeat(connection, change))]
    ordered.sort(key=attrgetter("code"))
    won = _claim(connection, [(c.code, c.version, c.steps[0].command, c.steps[0].event) for c in ordered])
    stored = [change for change in ordered if change.code in won]
    # Nobody can have a later version without the first.
    later = [
        (change.code, version, step.command, step.event)
        for change in stored
        if len(change.steps) > 1
        for version, step in enumerate(change.steps[1:], change.version + 1)
    ]
    _claim(connection, later)
    _RELIST.run(connection, [{"thing": c.code, **asdict(c.listing)} for c in stored if c.listing])
    whole = [(c.code, c.version + len(c.steps) - 1, c.snapshot) for c in stored if c.snapshot]
    if whole and replace_snapshots(connection, whole) < len(whole):
        # Some have expired since their writer read them.
        kept = set(connection.scalars(select(tables.c.code).where(tables.c.code.in_(won))))
        connection.execute(delete(events).where(events.c.code.in_(won - kept)))
        won = kept
    return won


def replace_snapshots(connection: Connection, newer: Sequence[tuple[str, int, bytes]]) -> int:
    """Store the snapshot of each code at a version that is stored, and tell how many were newer."""
    now = time.time()
    rows = [{"thing": code, "up_to": version, "body": body, "at": now} for code, version, body in newer]
    _index_commands.run(connection, rows)
    return _REPLACE_SNAPSHOT.run(connection, rows)


def overdue(connection: Connection, before: float, limit: int) -> dict[str, str]:
    """The kind of each thing that was due before this time, by code. The longest overdue come first."""
    return dict(connection.execute(_OVERDUE, {"before": before, "limit": limit}).all())


def clear_due(connection: Connection, code: str) -> None:
    connection.execute(update(tables).where(tables.c.code == code).values(due_at=None))


def listed(connection: Connection, kind: str, limit: int, begun: bool = False) -> dict[str, bytes]:
    """The snapshots of what is publicly listed, by code, newest first. What has `begun` never expires."""
    query = select(tables.c.code, snapshots.c.body).join(tables, tables.c.code == snapshots.c.code)
    stage = tables.c.expires_at.is_(None) if begun else tables.c.expires_at.is_not(None)
    query = query.where(tables.c.listed.is_(True), tables.c.kind == kind, stage)
    query = query.order_by(tables.c.expires_at.desc(), snapshots.c.written_at.desc())
    return dict(connection.execute(query.limit(limit)).all())


def delete_expired(connection: Connection, now: float) -> int:
    """Delete a batch of what has expired, and tell how many."""
    expired = tables.c.expires_at < now
    some = tables.c.code.in_(select(tables.c.code).where(expired).limit(500))
    # Asked twice, since PostgreSQL repeats only the outer test on a row that changed while it waited.
    codes = connection.scalars(delete(tables).where(some, expired).returning(tables.c.code)).all()
    _delete_parts(connection, codes)
    return len(codes)


def delete_unused(connection: Connection, before: float) -> int:
    """Delete a batch of what has had no snapshot since this time, and tell how many."""
    unused = select(snapshots.c.code).where(snapshots.c.written_at < before).limit(50).with_for_update()
    codes = connection.scalars(delete(tables).where(tables.c.code.in_(unused)).returning(tables.c.code)).all()
    _delete_parts(connection, codes)
    return len(codes)


def forget_events(connection: Connection, code: str) -> None:
    """Empty the events up to the snapshot. Nothing reads them, but they hold names and chat."""
    snapshot = select(snapshots.c.version).where(snapshots.c.code == code).scalar_subquery()
    old = events.c.code == code, events.c.version <= snapshot, events.c.body.is_not(None)
    connection.execute(update(events).where(*old).values(body=None))


def _delete_parts(connection: Connection, codes: Sequence[str]) -> None:
    for part in metadata.sorted_tables:
        if codes and "code" in part.c:
            connection.execute(delete(part).where(part.c.code.in_(codes)))


def _is_repeat(connection: Connection, change: Change) -> bool:
    command = change.steps[0].command
    return command is not None and bool(versions_of(connection, change.code, [command]))


def _claim(connection: Connection, rows: Sequence[tuple[str, int, str | None, bytes | None]]) -> set[str]:
    won: set[str] = set()
    for first in range(0, len(rows), _ROWS_A_STATEMENT):
        part = rows[first : first + _ROWS_A_STATEMENT]
        statement = _CLAIM[connection.dialect.name].format(",".join(["(?,?,?,?)"] * len(part)))
        won.update(first_column(connection, statement, tuple(chain.from_iterable(part))))
    return won
