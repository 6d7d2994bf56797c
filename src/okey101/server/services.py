"""The parts of one running server that all features share."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from aiohttp import web

from okey101.jobs import runner
from okey101.jobs.workers import Workers
from okey101.rules.refusal import Refusal
from okey101.server.background import Background
from okey101.server.batches import Batches
from okey101.server.clock import Clock
from okey101.server.config import Config
from okey101.server.following import Following
from okey101.server.hub import Hub
from okey101.server.limits import Limits
from okey101.server.live import Live
from okey101.server.nodes import Nodes
from okey101.server.reach import Reach
from okey101.server.scheduler import SWEEP_SECONDS, Scheduler
from okey101.server.sockets import PING_SECONDS, Sockets
from okey101.server.stored import Stored
from okey101.storage import heartbeats, journal
from okey101.storage.database import Database
from okey101.storage.engine import StorageError

S = TypeVar("S")

TIDY_SECONDS = 300
VISITORS_WAITING = 100


class Services:
    def __init__(self, config: Config, database: Database, workers: Workers, clock: Clock) -> None:
        self.config, self.database, self.workers, self.clock = config, database, workers, clock
        self.reach = Reach(config)
        self.limits = Limits(config, self.reach.entrances)
        self.sockets = Sockets(self.limits)
        self.background = Background()
        self.batches = Batches(database)
        self.nodes = Nodes(database, clock)
        self.scheduler = Scheduler(database, clock, self.background)
        self.on_tidy: list[Callable[[], Awaitable[object]]] = []
        """Called at the start and every few minutes, to delete what need not be kept."""
        self._hubs: list[Hub[Any]] = []

    def add_kind(self, stored: Stored[S]) -> Hub[S]:
        hub = Hub(stored, self.database, self.batches, self.clock)
        self._hubs.append(hub)
        self.scheduler.add(hub)
        return hub

    def add_jobs(self, kind: runner.JobKind) -> Callable[[], None]:
        """Each kind has a loop of its own, so a slow one holds up no other. Gives what wakes that loop."""
        return self.background.every(
            runner.POLL_SECONDS, partial(runner.run_all, self.database, kind, self.clock.now)
        )

    def start(self) -> None:
        Following(self.database, self._hubs, self.background).start()
        self.background.every(SWEEP_SECONDS, self.scheduler.sweep)
        self.background.every(PING_SECONDS, self.sockets.ping_or_drop)
        self.background.every(TIDY_SECONDS, self.tidy)
        if self.config.share:
            self.background.start(self.reach.tunnel.run())

    async def hand_over(self) -> None:
        """Stop the clocks and send the players away. Their tables will find that this node has died."""
        await self.background.stop()
        await asyncio.gather(self._leave(), self.sockets.close_all())

    async def close(self) -> None:
        await self.batches.drain()
        await self.database.close()

    async def find(
        self, request: web.Request, hub: Hub[S], people: Sequence[str] = (), code: str | None = None
    ) -> Live[S]:
        """The live thing of this code, or else of the one in the URL. A miss counts as a guess.

        Phones share their carrier's addresses, so a person who belongs there is let in whoever else guessed.
        """
        address = self.limits.address(request)
        if not people:
            self.limits.guesses.check(address)
        try:
            live = await hub.open((request.match_info["code"] if code is None else code).upper())
        except Refusal as refusal:
            if refusal.code == "no_such_table":
                self.limits.guesses.spend(address)
            raise
        # Guesses sent all at once passed the first check together.
        if not any(hub.kind.belongs(live.state, person) for person in people):
            self.limits.guesses.check(address)
        return live

    def count_request(self, request: web.Request) -> None:
        """Count a request that makes the server work and needs no seat, or refuse it."""
        self.limits.solves.spend(self.limits.address(request))

    def admit_visitor(self, request: web.Request) -> None:
        """The same for one that needs the visitors' worker."""
        self.count_request(request)
        if self.workers.visitors.queued >= VISITORS_WAITING:
            raise Refusal("worker_unavailable")

    async def tidy(self) -> None:
        self.limits.forget_idle()
        self.workers.stop_idle()
        await self.database.write(heartbeats.forget_silent, TIDY_SECONDS)
        while await self.database.write(journal.delete_expired, self.clock.now()):
            pass
        for tidy in self.on_tidy:
            await tidy()

    async def _leave(self) -> None:
        with suppress(StorageError):
            await self.nodes.leave()


SERVICES = web.AppKey("services", Services)
