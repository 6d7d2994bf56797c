"""Reading the versions of live things. No query here reads an event from before the latest snapshot."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from msgspec import json
from sqlalchemy import JSON, Connection, Executable, Integer, Text, bindparam, case, cast, func, select

from okey101.storage.engine import built_once, is_postgres
from okey101.storage.schema import commands, events, snapshots, tables
from okey101.storage.wakeups import News


class History(NamedTuple):
    """What a reader lacks: the latest snapshot, if that is new to it, and the events up to `version`."""

    snapshot_version: int
    snapshot: bytes | None
    events: list[bytes]
    version: int
    damage: str | None = None
    """What is missing from the database, if anything is. The rest is then of no use."""
    snapshot_at: float = 0.0


_CODE, _KNOWN = bindparam("code", type_=Text), bindparam("known", type_=Integer)
_WANTED = bindparam("wanted", type_=Text, expanding=True)
_SNAPSHOT_VERSION = select(snapshots.c.version).where(snapshots.c.code == _CODE)
_SNAPSHOT = (
    select(
        snapshots.c.version, case((snapshots.c.version > _KNOWN, snapshots.c.body)), snapshots.c.written_at
    )
    .select_from(tables.outerjoin(snapshots, snapshots.c.code == _CODE))
    .where(tables.c.code == _CODE, tables.c.kind == bindparam("kind"))
)
_LATER_EVENTS = (
    select(events.c.version, events.c.body)
    .where(events.c.code == _CODE, events.c.version > _KNOWN)
    .order_by(events.c.version)
)
_VERSIONS = (
    select(commands.c.command, commands.c.version)
    .where(commands.c.code == _CODE, commands.c.command.in_(_WANTED))
    .union_all(
        select(events.c.command, events.c.version).where(
            events.c.code == _CODE,
            events.c.version > _SNAPSHOT_VERSION.scalar_subquery(),
            events.c.command.in_(_WANTED),
        )
    )
)


@built_once
def _newer(connection: Connection) -> Executable:
    known = bindparam("known", type_=Text)
    pairs = func.json_each_text(cast(known, JSON)) if is_postgres(connection) else func.json_each(known)
    each = pairs.table_valued("key", "value")
    latest = select(func.max(events.c.version)).where(events.c.code == each.c.key).scalar_subquery()
    return select(each.c.key, latest).where(latest > cast(each.c.value, Integer))


def since(connection: Connection, code: str, kind: str, known: int) -> History | None:
    """All that came after version `known`. None if there is no such thing."""
    found = connection.execute(_SNAPSHOT, {"code": code, "kind": kind, "known": known}).first()
    if found is None:
        return None
    snapshot_version, snapshot, written_at = found
    if not isinstance(snapshot_version, int) or snapshot_version < 1:
        return History(0, None, [], known, "it has no snapshot")
    version, bodies = max(known, snapshot_version), []
    for stored, body in connection.execute(_LATER_EVENTS, {"code": code, "known": version}).all():
        if stored != version + 1 or not body:
            # A version without an event is a snapshot, which may have been stored since the first query.
            if connection.scalar(_SNAPSHOT_VERSION, {"code": code}) != snapshot_version:
                return since(connection, code, kind, known)
            return History(snapshot_version, None, [], known, f"version {version + 1} is missing")
        version += 1
        bodies.append(body)
    return History(snapshot_version, snapshot, bodies, version, None, written_at or 0.0)


def versions_of(connection: Connection, code: str, wanted: Collection[str]) -> dict[str, int]:
    """The version that each of these commands made, for those that are stored."""
    return dict(connection.execute(_VERSIONS, {"code": code, "wanted": list(wanted)}).all()) if wanted else {}


def newer_than(connection: Connection, known: Mapping[str, int]) -> list[News]:
    """The latest version of each of these things that has gone past the one known."""
    rows = connection.execute(_newer(connection), {"known": json.encode(known).decode()})
    return [News(*row) for row in rows]
