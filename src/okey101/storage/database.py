"""The database as the event loop sees it: queries run in threads."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from okey101.storage import wakeups
from okey101.storage.engine import StorageError, is_postgres, open_engine, storage_errors
from okey101.storage.migrate import migrate
from okey101.storage.wakeups import Listener, News

P = ParamSpec("P")
T = TypeVar("T")

_COMPLAINT_SECONDS = 10
"""While the database is down, the log says so this often."""

log = logging.getLogger("okey101")


class Database:
    """Every method raises `StorageError` when the database fails."""

    def __init__(self, url: str) -> None:
        self.engine = open_engine(url)
        migrate(self.engine)
        self.has_wakeups = is_postgres(self.engine)
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self._listener: Listener | None = None
        self._complained_at = -float("inf")
        self.reachable = True
        """Whether the latest read succeeded."""
        self.failed_writes = 0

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

    async def announce(self, news: Sequence[News]) -> None:
        """Tell the nodes that `listen`. If that fails, their polls find the same."""
        with suppress(StorageError):
            await self._run(self._writer, lambda connection: wakeups.announce(connection, news))

    def listen(self, heard: Callable[[list[News]], None]) -> None:
        """Have `heard` called with most of what any node stores, where the database can tell."""
        if self.has_wakeups:
            loop = asyncio.get_running_loop()
            self._listener = Listener(self.engine, lambda news: loop.call_soon_threadsafe(heard, news))

    async def close(self) -> None:
        if self._listener:
            self._listener.stop()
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
