"""The parts of one running server, wired together."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from aiohttp import web

from okey101.rules.refusal import Refusal
from okey101.server import jobs
from okey101.server.attendance import Attendance
from okey101.server.background import Background
from okey101.server.config import Config
from okey101.server.following import Following
from okey101.server.hub import Hub, Kind, Live
from okey101.server.limits import Limits
from okey101.server.nodes import BEAT_SECONDS, Nodes
from okey101.server.reviews import POLL_SECONDS, Reviews
from okey101.server.scheduler import SWEEP_SECONDS, Scheduler
from okey101.server.sockets import ROLL_CALL_SECONDS, Sockets
from okey101.server.thinking import Thinking
from okey101.server.workers import Workers
from okey101.storage import heartbeats, journal
from okey101.storage.database import Database
from okey101.storage.engine import StorageError
from okey101.storage.journal import Listing
from okey101.tables import clock, pad, stored
from okey101.tables.state import Table

S = TypeVar("S")

TIDY_SECONDS = 300


def _listing(table: Table) -> Listing:
    task = clock.due(table)
    return Listing(task.at if task else None, stored.expires_at(table.room), stored.is_listed(table.room))


GAME = Kind(
    name="game",
    snapshot=stored.snapshot,
    load=stored.load,
    listing=_listing,
    event=stored.event,
    replay=stored.replay,
)
PAD = Kind(name="pad", snapshot=pad.snapshot, load=pad.load, listing=lambda _: Listing())


class Services:
    def __init__(self, config: Config, database: Database) -> None:
        self.config = config
        self.database = database
        self.limits = Limits(config)
        self.sockets = Sockets(self.limits)
        self.background = Background()
        self.workers = Workers()
        self.nodes = Nodes(database)
        self.games = Hub(database, GAME)
        self.pads = Hub(database, PAD)
        self.reviews = Reviews(self.games, self.workers.review)
        self.attendance = Attendance(self.games, self.nodes, self.background)
        self.thinking = Thinking(self.workers, self.background)
        self.scheduler = Scheduler(self.games, self.nodes, self.attendance, self.thinking, self.background)

    def start(self) -> None:
        self.background.start(self.workers.quick.call(jobs.warm_up))
        Following(self.database, [self.games, self.pads], self.background).start()
        self.background.every(BEAT_SECONDS, self.attendance.beat)
        self.background.every(SWEEP_SECONDS, self.scheduler.sweep)
        self.background.every(POLL_SECONDS, self.reviews.work)
        self.background.every(ROLL_CALL_SECONDS, self.sockets.call_roll)
        self.background.every(TIDY_SECONDS, self._tidy)

    async def hand_over(self) -> None:
        """Stop the clocks and send the players away. Their tables will find that this node has died."""
        await self.background.stop()
        await asyncio.gather(self._leave(), self.sockets.close_all(), self.workers.stop())

    async def find(
        self, request: web.Request, hub: Hub[S], belongs: Callable[[S], bool] | None = None
    ) -> Live[S]:
        """The table or pad whose code is in the URL. A miss counts as a guess.

        Phones share their carrier's addresses, so someone who `belongs` there is let in whoever else guessed.
        """
        address = self.limits.address(request)
        if belongs is None:
            self.limits.guesses.check(address)
        try:
            live = await hub.open(request.match_info["code"].upper())
        except Refusal:
            self.limits.guesses.spend(address)
            raise
        # Guesses sent all at once passed the first check together.
        if not (belongs and belongs(live.state)):
            self.limits.guesses.check(address)
        return live

    async def _leave(self) -> None:
        with suppress(StorageError):
            await self.nodes.leave()

    async def _tidy(self) -> None:
        self.limits.forget_idle()
        await self.workers.stop_idle()
        await self.database.write(heartbeats.forget_silent, TIDY_SECONDS)
        while await self.database.write(journal.delete_expired, time.time()):
            pass


SERVICES = web.AppKey("services", Services)
