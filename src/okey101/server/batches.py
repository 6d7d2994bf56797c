"""One loop that applies the waiting commands of all live things, commits them together, and then answers.

A command has no task, lock or future of its own: waking one for each cost more than all the rules.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, Protocol

from sqlalchemy import Connection

from okey101.server.replies import log
from okey101.storage import journal
from okey101.storage.database import Database
from okey101.storage.journal import Change
from okey101.storage.wakeups import News

PAUSE_A_CHANGE = 0.005
BUSY_SHARE = 0.25
LONGEST_PAUSE = 0.035
"""A commit costs as much as twenty moves in it, so the fuller or slower a batch was, the longer the next one
gathers. A lone move on a quiet server is committed at once."""

SaveRows = Callable[[Connection, list[Any]], None]


class Attempt(Protocol):
    """One live thing's part in a batch. Its methods are called in this order."""

    change: Change | None

    def prepare(self) -> None:
        """Apply what is waiting, and set `change`."""

    def in_transaction(self, connection: Connection, stored: bool) -> None:
        """In the database's thread, after the changes are written."""

    def finish(self, failure: Exception | None) -> None:
        """After the commit, or its failure."""


class Batches:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._attempts: list[Attempt] = []
        self._rows: defaultdict[SaveRows, dict[Hashable, Any]] = defaultdict(dict)
        self._running: asyncio.Task[None] | None = None
        self.on_commit: list[Callable[[float], None]] = []
        """Called with the seconds that each batch took to store."""

    def add(self, attempt: Attempt) -> None:
        self._attempts.append(attempt)
        self._start()

    def save_later(self, save: SaveRows, key: Hashable, row: object) -> None:
        """Have `save` store the latest row of each key with the next batch. If that fails, it is lost."""
        self._rows[save][key] = row
        self._start()

    async def drain(self) -> None:
        if self._running:
            await self._running

    def _start(self) -> None:
        if self._running is None:
            self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            while self._attempts or self._rows:
                began = time.monotonic()
                if size := await self._commit():
                    took = time.monotonic() - began
                    await asyncio.sleep(
                        min(LONGEST_PAUSE, max(PAUSE_A_CHANGE * size, took / BUSY_SHARE)) - took
                    )
        finally:
            self._running = None

    async def _commit(self) -> int:
        """Gives the number of things that were to be written."""
        attempts, rows, self._attempts, self._rows = self._attempts, self._rows, [], defaultdict(dict)
        for attempt in attempts:
            attempt.prepare()
        changes = [attempt.change for attempt in attempts if attempt.change]

        def store(connection: Connection) -> set[str]:
            won = journal.append(connection, changes)
            for attempt in attempts:
                attempt.in_transaction(connection, attempt.change is not None and attempt.change.code in won)
            for save, latest in rows.items():
                save(connection, list(latest.values()))
            return won

        began, failure, won = time.monotonic(), None, set()
        try:
            won = await self._database.write(store)
        except Exception as error:
            failure = error
        if won:
            for listener in self.on_commit:
                listener(time.monotonic() - began)
        for attempt in attempts:
            try:
                attempt.finish(failure)
            except Exception:
                log.exception("A command could not be answered")
        if won and self._database.has_wakeups:
            news = [
                News(change.code, version, step.event)
                for change in changes
                if change.code in won
                for version, step in enumerate(change.steps, change.version)
            ]
            await self._database.announce(news)
        return len(changes) + sum(map(len, rows.values()))
