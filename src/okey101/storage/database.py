"""The database as the event loop sees it: queries run in threads, and many tables' moves share one commit."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import compress
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from okey101.storage import journal, layouts, wakeups
from okey101.storage.engine import StorageError, is_postgres, open_engine, storage_errors
from okey101.storage.journal import Change
from okey101.storage.layouts import Layout
from okey101.storage.migrate import migrate
from okey101.storage.wakeups import Listener, News

P = ParamSpec("P")
T = TypeVar("T")

PAUSE_A_CHANGE = 0.005
BUSY_SHARE = 0.25
LONGEST_PAUSE = 0.035
"""A commit costs as much as twenty moves in it, so the fuller or slower a batch was, the longer the next one
gathers. A lone move on a quiet server is committed at once."""
_COMPLAINT_SECONDS = 10
"""While the database is down, the log says so this often."""

log = logging.getLogger("okey101")


class Database:
    """Every method raises `StorageError` when the database fails."""

    def __init__(self, url: str) -> None:
        self.engine = open_engine(url)
        migrate(self.engine)
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self._changes: list[tuple[Change, asyncio.Future[bool]]] = []
        self._layouts: dict[tuple[str, int], Layout] = {}
        self._batches: asyncio.Task[None] | None = None
        self._listener: Listener | None = None
        self._complained_at = -float("inf")
        self.reachable = True
        """Whether the latest read succeeded."""
        self.failed_writes = 0
        self.on_batch: list[Callable[[float], None]] = []
        """Called with the seconds that each batch took to store."""

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        try:
            result = await self._run(self._readers, lambda connection: query(connection, *args, **named))
        except StorageError:
            self.reachable = False
            raise
        self.reachable = True
        return result

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """Run the query in a transaction of its own, and return once that is on disk."""
        try:
            return await self._run(self._writer, lambda connection: query(connection, *args, **named))
        except StorageError:
            self.failed_writes += 1
            raise

    def append(self, change: Change) -> asyncio.Future[bool]:
        """True once the change is on disk; False if another writer had its version first."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._changes.append((change, stored))
        self._start_batches()
        return stored

    def keep_layout(self, layout: Layout) -> None:
        """Store a layout with the next batch. If that fails it is lost, and the browser sends the next."""
        self._layouts[layout.code, layout.seat] = layout
        self._start_batches()

    def listen(self, heard: Callable[[list[News]], None]) -> None:
        """Have `heard` called with most of what any node stores, where the database can tell."""
        if is_postgres(self.engine):
            loop = asyncio.get_running_loop()
            self._listener = Listener(self.engine, lambda news: loop.call_soon_threadsafe(heard, news))

    async def close(self) -> None:
        if self._listener:
            self._listener.stop()
        if self._batches:
            await self._batches
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    async def _run(self, threads: ThreadPoolExecutor, query: Callable[[Connection], T]) -> T:
        def in_transaction() -> T:
            with storage_errors(), self.engine.begin() as connection:
                return query(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, in_transaction)
        except StorageError as error:
            if time.monotonic() - self._complained_at > _COMPLAINT_SECONDS:
                self._complained_at = time.monotonic()
                log.warning("The database failed: %s", error.cause)
            raise

    def _start_batches(self) -> None:
        if self._batches is None or self._batches.done():
            self._batches = asyncio.create_task(self._commit_batches())

    async def _commit_batches(self) -> None:
        while self._changes or self._layouts:
            began = time.monotonic()
            waiting, arranged = self._changes, list(self._layouts.values())
            self._changes, self._layouts = [], {}
            try:
                await self._commit(waiting, arranged)
            except Exception as error:
                for _, stored in waiting:
                    if not stored.done():
                        stored.set_exception(error)
            took, size = time.monotonic() - began, len(waiting) + len(arranged)
            pause = min(LONGEST_PAUSE, max(PAUSE_A_CHANGE * size, took / BUSY_SHARE))
            await asyncio.sleep(began + pause - time.monotonic())

    async def _commit(
        self, waiting: list[tuple[Change, asyncio.Future[bool]]], arranged: list[Layout]
    ) -> None:
        began, changes = time.monotonic(), [change for change, _ in waiting]
        results = await self.write(_store, changes, arranged)
        for (_, stored), won in zip(waiting, results, strict=True):
            if not stored.done():
                stored.set_result(won)
        for listener in self.on_batch:
            listener(time.monotonic() - began)
        if is_postgres(self.engine) and any(results):
            news = [News(change.code, change.version, change.event) for change in compress(changes, results)]
            with suppress(StorageError):
                await self._run(self._writer, lambda connection: wakeups.announce(connection, news))


def _store(connection: Connection, changes: list[Change], arranged: list[Layout]) -> list[bool]:
    results = journal.append(connection, changes) if changes else []
    if arranged:
        layouts.save(connection, arranged)
    return results
