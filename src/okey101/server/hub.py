"""The live things of one kind in this process: loading them, and keeping them level with the database.

The database is the truth. What is held here is a cache, and a change made on an outdated one loses the race
for its version number and is tried again.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from okey101.live.tokens import is_code
from okey101.rules.refusal import Refusal
from okey101.server.batches import Batches
from okey101.server.clock import Clock
from okey101.server.feed import Feed
from okey101.server.live import SNAPSHOT_EVERY, Answer, Live, Request, listing_of
from okey101.server.replies import log
from okey101.server.stored import Stored
from okey101.server.writing import Writing
from okey101.storage import history, journal
from okey101.storage.database import Database
from okey101.storage.engine import StorageError
from okey101.storage.history import History
from okey101.storage.journal import Listing
from okey101.storage.wakeups import News

S = TypeVar("S")


class Hub(Generic[S]):
    def __init__(self, stored: Stored[S], database: Database, batches: Batches, clock: Clock) -> None:
        self.stored, self.kind = stored, stored.kind
        self.database, self.batches, self.clock = database, batches, clock
        self.cache: WeakValueDictionary[str, Live[S]] = WeakValueDictionary()
        self.feeds: dict[str, Feed[S]] = {}
        """By code, for the things that have a socket on this node."""
        self.on_change: list[Callable[[Live[S], S], None]] = []
        """Called with the thing and its previous state after each new version, whichever node stored it."""
        self.on_commit: list[Callable[[Live[S], S], None]] = []
        """The same, only for what this node stored."""
        self._damaged: set[str] = set()

    async def create(self, make: Callable[[str], S]) -> str:
        """Store `make(code)` under an unused code, and give the code."""
        return await self.database.write(self.stored.create, make)

    async def open(self, code: str) -> Live[S]:
        """The thing as it is now, or the refusal `no_such_table` or `table_damaged`."""
        if live := self.cache.get(code):
            await self.refresh(live)
            return live
        found = await self.database.read(history.since, code, self.kind.name, 0) if is_code(code) else None
        if found is None:
            raise Refusal("no_such_table")
        state, listing = self._rebuild(code, found, None)
        self._damaged.discard(code)
        loaded = Live(code, state, found.version, found.snapshot_version, listing, found.snapshot_at)
        live = self.cache.setdefault(code, loaded)
        if len(found.events) > SNAPSHOT_EVERY:
            # Only a database of schema 1 has so many. They need to be replayed just this once.
            newer = code, found.version, self.kind.snapshot(state)
            with suppress(StorageError):
                await self.database.write(journal.replace_snapshots, [newer])
        return live

    def submit(self, live: Live[S], request: Request[S]) -> None:
        """Apply and store the request in a coming batch, and then answer it."""
        live.waiting.append(request)
        if not live.in_batch:
            live.in_batch = True
            self.batches.add(Writing(self, live))

    async def change(self, live: Live[S], apply: Callable[[S, float], S], key: str | None = None) -> int:
        """`submit` for a task that can wait. Gives the version, or raises the refusal."""
        answered: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()

        def answer(result: Answer) -> None:
            if not answered.cancelled():
                answered.set_result(result)

        self.submit(live, Request(apply, answer, key, key is not None))
        if isinstance(result := await answered, Exception):
            raise result
        return result

    async def refresh(self, live: Live[S]) -> None:
        self.catch_up(live, await self.database.read(history.since, live.code, self.kind.name, live.version))

    def hear(self, live: Live[S], news: News) -> bool:
        """Take in another node's version from its event alone. False if it takes a `refresh`."""
        if news.event and news.version == live.version + 1:
            with suppress(Refusal):
                self.catch_up(live, History(live.snapshot_version, None, [news.event], news.version))
        return news.version <= live.version

    def catch_up(self, live: Live[S], found: History | None) -> None:
        """Take in what was read from the database. The cache may have moved on since."""
        if found is None:
            raise Refusal("no_such_table")
        if found.damage or found.version > live.version:
            state, listing = self._rebuild(live.code, found, live)
            self.publish(live, state, found.version, listing)
        live.snapshot_version = max(live.snapshot_version, found.snapshot_version)
        live.snapshot_at = max(live.snapshot_at, found.snapshot_at)

    def publish(self, live: Live[S], state: S, version: int, listing: Listing) -> None:
        old, live.state, live.version, live.listing = live.state, state, version, listing
        if feed := self.feeds.get(live.code):
            feed.send_news(self.clock.now())
        for listener in self.on_change:
            listener(live, old)

    @contextmanager
    def reading(self, code: str) -> Iterator[None]:
        """Whatever fails in the block is a fault of this one thing's stored rows."""
        try:
            yield
        except Exception as error:
            if code not in self._damaged:
                self._damaged.add(code)
                # The text of a refusal by the rules could name a hidden tile.
                cause = error.code if isinstance(error, Refusal) else error
                log.error("The stored %s %s is damaged, and is refused: %s", self.kind.name, code, cause)
            raise Refusal("table_damaged") from None

    def _rebuild(self, code: str, found: History, cached: Live[S] | None) -> tuple[S, Listing]:
        with self.reading(code):
            state = self.stored.rebuild(found, cached)
            return state, listing_of(self.kind, state)
