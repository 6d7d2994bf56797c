"""Works through the queue. Every node does, and each job's result is stored once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import Connection

from okey101.jobs import queue
from okey101.jobs.queue import Job
from okey101.storage.database import Database
from okey101.storage.engine import StorageError

POLL_SECONDS = 1.0

Save = Callable[[Connection], object]

log = logging.getLogger("okey101")


@dataclass(frozen=True)
class JobKind:
    name: str
    run: Callable[[str], Awaitable[Save]]
    """Does the work for a key. What it gives is run in the transaction that takes the job off the queue."""
    most_attempts: int | None = None
    """None for a job that must never be given up."""
    delay: float = 0.0
    """For how many seconds a job waits before it is begun."""


async def run_all(database: Database, kind: JobKind, now: Callable[[], float]) -> None:
    """Run this kind's jobs, one at a time, until none is free."""
    while (key := await database.read(queue.next_free, kind.name, now(), kind.delay)) is not None:
        job = await database.write(queue.lease, kind.name, key, now())
        if job is None:
            continue
        if kind.most_attempts and job.attempts > kind.most_attempts:
            log.warning("Gave up the job %s %s after %d attempts", kind.name, key, kind.most_attempts)
            await database.write(queue.remove, job)
            continue
        renewing = asyncio.create_task(_keep_lease(database, job, now))
        try:
            await database.write(_finish, job, await kind.run(key))
        except Exception as error:
            log.warning("Attempt %d at the job %s %s failed: %r", job.attempts, kind.name, key, error)
        finally:
            renewing.cancel()


def _finish(connection: Connection, job: Job, save: Save) -> None:
    if queue.remove(connection, job):
        save(connection)


async def _keep_lease(database: Database, job: Job, now: Callable[[], float]) -> None:
    while True:
        await asyncio.sleep(queue.LEASE_SECONDS / 3)
        # At worst the lease runs out, and another node does the job.
        with suppress(StorageError):
            await database.write(queue.renew, job, now())
