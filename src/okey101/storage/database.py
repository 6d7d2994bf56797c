"""The database as the event loop sees it: queries run in threads, and many tables' moves share one commit."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from okey101.storage import journal, layouts
from okey101.storage.engine import open_engine, storage_errors
from okey101.storage.journal import Change
from okey101.storage.layouts import Layout
from okey101.storage.migrate import migrate

P = ParamSpec("P")
T = TypeVar("T")

BATCH_SECONDS = 0.02
"""The least time from one batch to the next. A lone move on a quiet server is committed at once."""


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

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        return await self._run(self._readers, lambda connection: query(connection, *args, **named))

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """Run the query in a transaction of its own, and return once that is on disk."""
        return await self._run(self._writer, lambda connection: query(connection, *args, **named))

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

    async def close(self) -> None:
        if self._batches:
            await self._batches
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    async def _run(self, threads: ThreadPoolExecutor, query: Callable[[Connection], T]) -> T:
        def in_transaction() -> T:
            with storage_errors(), self.engine.begin() as connection:
                return query(connection)

        return await asyncio.get_running_loop().run_in_executor(threads, in_transaction)

    def _start_batches(self) -> None:
        if self._batches is None or self._batches.done():
            self._batches = asyncio.create_task(self._commit_batches())

    async def _commit_batches(self) -> None:
        while self._changes or self._layouts:
            began = time.monotonic()
            waiting, arranged = self._changes, list(self._layouts.values())
            self._changes, self._layouts = [], {}
            try:
                results: Sequence[bool | Exception] = await self.write(
                    _store, [c for c, _ in waiting], arranged
                )
            except Exception as error:
                results = [error] * len(waiting)
            for (_, stored), result in zip(waiting, results, strict=True):
                if stored.cancelled():
                    continue
                if isinstance(result, Exception):
                    stored.set_exception(result)
                else:
                    stored.set_result(result)
            await asyncio.sleep(began + BATCH_SECONDS - time.monotonic())


def _store(connection: Connection, changes: list[Change], arranged: list[Layout]) -> list[bool]:
    results = journal.append(connection, changes) if changes else []
    if arranged:
        layouts.save(connection, arranged)
    return results
