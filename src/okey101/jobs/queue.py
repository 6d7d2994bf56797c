"""The queue of jobs in the database. A node leases a job while it works; if it dies, the lease runs out."""

import secrets
from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Double,
    Index,
    Integer,
    Table,
    Text,
    delete,
    func,
    select,
    update,
)

from okey101.storage.engine import insert, upsert
from okey101.storage.schema import metadata

LEASE_SECONDS = 12.0
"""A lease is renewed while its job runs, so this is how long a dead node, or a failure, holds a job up."""

jobs = Table(
    "jobs",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("asked_at", Double, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("lease", Text),
    Column("leased_at", Double),
    Index("jobs_in_order", "kind", "asked_at"),
)


class Job(NamedTuple):
    kind: str
    key: str
    lease: str
    attempts: int
    """This one included."""


def ask(connection: Connection, kind: str, wanted: Mapping[str, float]) -> None:
    """Queue each key as of its time. One that is queued already can only move forward."""
    statement = insert(connection, jobs)
    statement = statement.on_conflict_do_update(
        index_elements=jobs.primary_key.columns,
        set_={"asked_at": statement.excluded.asked_at},
        where=jobs.c.asked_at > statement.excluded.asked_at,
    )
    rows = [{"kind": kind, "key": key, "asked_at": wanted[key], "attempts": 0} for key in sorted(wanted)]
    connection.execute(statement, rows)


def ask_again(connection: Connection, kind: str, key: str, now: float) -> None:
    """Queue a job whose input has changed. An attempt under way read the old input, so it loses its lease."""
    connection.execute(upsert(connection, jobs).values(kind=kind, key=key, asked_at=now, attempts=0))


def asked_at(connection: Connection, kind: str, keys: Collection[str]) -> dict[str, float]:
    """For those of the keys that are queued."""
    query = select(jobs.c.key, jobs.c.asked_at).where(jobs.c.kind == kind, jobs.c.key.in_(keys))
    return dict(connection.execute(query).all())


def length(connection: Connection, kind: str) -> int:
    return connection.execute(select(func.count()).where(jobs.c.kind == kind)).scalar_one()


def keep_first(connection: Connection, kind: str, count: int) -> None:
    """Drop the jobs that stand behind the first `count`."""
    first = select(jobs.c.key).where(jobs.c.kind == kind).order_by(jobs.c.asked_at, jobs.c.key).limit(count)
    connection.execute(delete(jobs).where(jobs.c.kind == kind, jobs.c.key.not_in(first)))


def next_free(connection: Connection, kind: str, now: float, delay: float = 0.0) -> str | None:
    """With a `delay`, only a job that has waited so long."""
    query = select(jobs.c.key).where(jobs.c.kind == kind, _is_free(now)).order_by(jobs.c.asked_at, jobs.c.key)
    if delay:
        query = query.where(jobs.c.asked_at <= now - delay)
    key: str | None = connection.scalar(query.limit(1))
    return key


def lease(connection: Connection, kind: str, key: str, now: float) -> Job | None:
    """None if another node was first."""
    token = secrets.token_hex(8)
    statement = update(jobs).where(jobs.c.kind == kind, jobs.c.key == key, _is_free(now))
    statement = statement.values(lease=token, leased_at=now, attempts=jobs.c.attempts + 1)
    attempts = connection.scalar(statement.returning(jobs.c.attempts))
    return None if attempts is None else Job(kind, key, token, attempts)


def renew(connection: Connection, job: Job, now: float) -> None:
    connection.execute(update(jobs).where(_is_held(job)).values(leased_at=now))


def remove(connection: Connection, job: Job) -> bool:
    """False if the lease was lost, and the job is no longer this node's to finish."""
    return connection.execute(delete(jobs).where(_is_held(job))).rowcount == 1


def _is_held(job: Job) -> ColumnElement[bool]:
    return (jobs.c.kind == job.kind) & (jobs.c.key == job.key) & (jobs.c.lease == job.lease)


def _is_free(now: float) -> ColumnElement[bool]:
    """A lease from the future was taken before the clock was set back."""
    return jobs.c.leased_at.is_(None) | (func.abs(jobs.c.leased_at - now) > LEASE_SECONDS)
