"""Changes to stored things, game tables and score pads alike: apply, commit, and only then tell everyone.

The database is the truth. What is held here is a cache, and a change made on an outdated one loses the race
for its version number and is tried again.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from okey101.rules.refusal import Refusal
from okey101.server.tokens import is_code, new_code
from okey101.storage import journal
from okey101.storage.database import Database
from okey101.storage.journal import Change, Listing
from okey101.storage.wakeups import News

S = TypeVar("S")


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[S]):
    """How one kind of state is stored. Without `event` and `replay`, every version is a snapshot."""

    name: str
    snapshot: Callable[[S], bytes]
    load: Callable[[bytes], S]
    listing: Callable[[S], Listing]
    event: Callable[[S, S], bytes | None] = lambda old, new: None
    replay: Callable[[S, bytes], S] = lambda state, event: state


@dataclass(eq=False)
class Live(Generic[S]):
    """A table in this process's cache, where it stays for as long as anything refers to it."""

    code: str
    state: S
    version: int
    listing: Listing
    watchers: list[Callable[[], None]] = field(default_factory=list)
    """Called in order after each new version."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Hub(Generic[S]):
    def __init__(self, database: Database, kind: Kind[S]) -> None:
        self.database = database
        self.kind = kind
        self.cache: WeakValueDictionary[str, Live[S]] = WeakValueDictionary()
        self.on_commit: list[Callable[[Live[S], S], None]] = []
        """Called with the table and its previous state after each change that this process stored."""

    async def create(self, make: Callable[[str], S]) -> str:
        """Store `make(code)` under an unused code, and give the code."""
        while True:
            code = new_code()
            state = make(code)
            stored = self.kind.name, self.kind.snapshot(state), self.kind.listing(state)
            if await self.database.write(journal.create, code, *stored):
                return code

    async def open(self, code: str) -> Live[S]:
        """The table as it is now, or the refusal `no_such_table`."""
        if live := self.cache.get(code):
            await self.refresh(live)
            return live
        found = (
            await self.database.read(journal.history, code, self.kind.name, 0, None)
            if is_code(code)
            else None
        )
        if found is None or found.snapshot is None:
            raise Refusal("no_such_table")
        state = self._replayed(self.kind.load(found.snapshot), found.events)
        return self.cache.setdefault(code, Live(code, state, found.version, self.kind.listing(state)))

    async def refresh(self, live: Live[S]) -> None:
        """Catch up with what other processes have stored."""
        async with live.lock:
            await self._catch_up(live, None)

    async def hear(self, live: Live[S], news: News) -> None:
        async with live.lock:
            if news.event and news.version == live.version + 1:
                state = self.kind.replay(live.state, news.event)
                self._publish(live, state, news.version, self.kind.listing(state))
            elif news.version > live.version:
                await self._catch_up(live, None)

    async def change(
        self,
        live: Live[S],
        apply: Callable[[S], S],
        command: str | None = None,
        *,
        self_guarding: bool = False,
    ) -> int:
        """Store `apply(state)` for good and give its version, or raise what `apply` raises.

        `apply` may run more than once. A `command` id that is already stored gets its first answer. Looking
        for it costs a read, which a change that could never take effect twice (`self_guarding`) is spared.
        """
        async with live.lock:
            fresh = not self_guarding
            while True:
                if fresh and (first_answer := await self._catch_up(live, command)):
                    return first_answer
                try:
                    new = apply(live.state)
                except Refusal:
                    if fresh:
                        raise
                else:
                    # A refusal, or "nothing to do", counts only if it was judged on the latest version.
                    settled = fresh if new is live.state else await self._commit(live, new, command)
                    if settled:
                        return live.version
                fresh = True

    async def _commit(self, live: Live[S], new: S, command: str | None) -> bool:
        old, listing = live.state, self.kind.listing(new)
        event = self.kind.event(old, new)
        snapshot = None if event else self.kind.snapshot(new)
        relisted = None if listing == live.listing else listing
        if not await self.database.append(
            Change(live.code, live.version + 1, command, event, snapshot, relisted)
        ):
            return False
        self._publish(live, new, live.version + 1, listing)
        for listener in self.on_commit:
            listener(live, old)
        return True

    async def _catch_up(self, live: Live[S], command: str | None) -> int | None:
        found = await self.database.read(journal.history, live.code, self.kind.name, live.version, command)
        if found is None:
            raise Refusal("no_such_table")
        if found.version > live.version:
            state = self._replayed(
                self.kind.load(found.snapshot) if found.snapshot else live.state, found.events
            )
            self._publish(live, state, found.version, self.kind.listing(state))
        return found.repeat_of

    def _replayed(self, state: S, events: list[bytes]) -> S:
        for event in events:
            state = self.kind.replay(state, event)
        return state

    def _publish(self, live: Live[S], state: S, version: int, listing: Listing) -> None:
        live.state, live.version, live.listing = state, version, listing
        for watcher in tuple(live.watchers):
            watcher()
