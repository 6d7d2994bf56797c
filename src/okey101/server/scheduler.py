"""Does what is due, for live things of every kind.

The node that commits sets a timer, and every node sweeps for what is overdue. The version lets one win.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from okey101.live.kind import if_still_due
from okey101.rules.refusal import Refusal
from okey101.server.background import Background
from okey101.server.clock import Clock
from okey101.server.hub import Hub
from okey101.server.live import Live
from okey101.server.replies import log
from okey101.storage import journal
from okey101.storage.database import Database
from okey101.storage.engine import StorageError

SWEEP_SECONDS = 0.5
OVERDUE_SECONDS = 0.5
"""How long a sweep leaves what is due to the node that has its timer."""
SWEEP_LIMIT = 500
LONGEST_RETRY_SECONDS = 60

Handler = Callable[[Live[Any]], Awaitable[None]]


class Scheduler:
    def __init__(self, database: Database, clock: Clock, background: Background) -> None:
        self._database, self._clock, self._background = database, clock, background
        self._hubs: dict[str, Hub[Any]] = {}
        self._timers: dict[str, tuple[float, asyncio.TimerHandle]] = {}
        self._running: set[str] = set()
        self._retries: dict[str, tuple[float, float]] = {}
        """For what keeps failing: the latest pause, and when it ends by the monotonic clock."""
        self.handlers: dict[str, Handler] = {}
        """By kind, for those whose due work needs more than `Kind.carry_out`, such as a bot."""
        self.overdue = 0
        """How many things the last sweep found."""

    def add(self, hub: Hub[Any]) -> None:
        self._hubs[hub.kind.name] = hub
        hub.on_commit.append(lambda live, _: self._set_timer(hub, live))

    async def sweep(self) -> None:
        found = await self._database.read(journal.overdue, self._clock.now() - OVERDUE_SECONDS, SWEEP_LIMIT)
        self.overdue = len(found)
        self._retries = {code: retry for code, retry in self._retries.items() if code in found}
        for code, kind in found.items():
            if kind in self._hubs and time.monotonic() >= self._retries.get(code, (0, 0))[1]:
                self._background.start(self._run(self._hubs[kind], code, None))

    def _set_timer(self, hub: Hub[Any], live: Live[Any]) -> None:
        due_at = live.listing.due_at
        if timer := self._timers.get(live.code):
            # Most moves put a deadline off. It is cheaper to let the timer ring early, and set it again then.
            if due_at is not None and timer[0] <= due_at:
                return
            self._timers.pop(live.code)[1].cancel()
        if due_at is not None:
            delay = max(0.0, due_at - self._clock.now()) + 0.001
            self._timers[live.code] = (
                due_at,
                asyncio.get_running_loop().call_later(delay, self._ring, hub, live),
            )

    def _ring(self, hub: Hub[Any], live: Live[Any]) -> None:
        del self._timers[live.code]
        if live.listing.due_at is not None and live.listing.due_at <= self._clock.now():
            self._background.start(self._run(hub, live.code, live))
        else:
            self._set_timer(hub, live)

    async def _run(self, hub: Hub[Any], code: str, live: Live[Any] | None) -> None:
        if code in self._running:
            return
        self._running.add(code)
        try:
            live = live or await hub.open(code)
            version = live.version
            await self._handle(hub, live)
        except StorageError:
            return  # It is still due, so a sweep will find it.
        except Exception as error:
            await self._failed(code, error)
            return
        finally:
            self._running.discard(code)
        self._retries.pop(code, None)
        # A timer that rang meanwhile was ignored.
        if live.version != version:
            self._set_timer(hub, live)

    async def _handle(self, hub: Hub[Any], live: Live[Any]) -> None:
        if handler := self.handlers.get(hub.kind.name):
            await handler(live)
        elif (due := hub.kind.due(live.state)) and due.at <= self._clock.now():
            await hub.change(live, partial(if_still_due, hub.kind, due))

    async def _failed(self, code: str, error: Exception) -> None:
        """One thing that cannot go on must fill neither the log nor the sweeps."""
        cause = error.code if isinstance(error, Refusal) else repr(error)
        if cause == "table_damaged":
            await self._database.write(journal.clear_due, code)
            return
        pause = min(LONGEST_RETRY_SECONDS, 2 * self._retries.get(code, (0.25, 0))[0])
        self._retries[code] = pause, time.monotonic() + pause
        log.warning("What was due at %s failed, and is tried again in %g s: %s", code, pause, cause)
