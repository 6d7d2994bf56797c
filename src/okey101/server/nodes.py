"""Which server processes are alive. Only presence depends on it: no node owns a table."""

import asyncio
import secrets
import time
from collections.abc import Iterable

from okey101.storage import heartbeats
from okey101.storage.database import Database

BEAT_SECONDS = 1.0
DEAD_AFTER_SECONDS = 4.0


class Nodes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._beating: asyncio.Task[None] | None = None
        self._beat_at = 0.0
        self._failures = 0
        self.id = secrets.token_hex(6)
        self.beats: dict[str, float] = {}
        """The latest sign of life of each node that was alive at this node's last beat."""

    async def beat(self, unless_since: float) -> None:
        """Give a sign of life and read the others', unless that was done since this time."""
        # A beat under way may have begun too early; the one after it cannot have.
        for _ in range(2):
            if self._beat_at >= unless_since and self._failures == self._database.failed_writes:
                return
            if self._beating is None or self._beating.done():
                self._beating = asyncio.create_task(self._beat())
                self._beating.add_done_callback(lambda task: task.cancelled() or task.exception())
            await asyncio.shield(self._beating)

    async def dead_among(self, named: Iterable[str]) -> set[str]:
        """A node that is not known may just be new, so the list is read again before it is called dead."""
        named, now = set(named), time.time()
        await self.beat(now - 2 * BEAT_SECONDS if named <= self.beats.keys() else now)
        return named - self.beats.keys()

    async def leave(self) -> None:
        await self._database.write(heartbeats.forget, self.id)

    async def _beat(self) -> None:
        now, failures = time.time(), self._database.failed_writes
        # Unable to store their moves, or asleep, this node was as good as dead to its players. Coming back
        # as a new node makes every table treat it so, and start its clock again.
        unbroken = failures == self._failures and now - self._beat_at < DEAD_AFTER_SECONDS
        node = self.id if unbroken else secrets.token_hex(6)
        silences = await self._database.write(heartbeats.beat, node, self.id)
        self.id, self._beat_at, self._failures = node, now, failures
        self.beats = {
            other: now - silence for other, silence in silences.items() if silence < DEAD_AFTER_SECONDS
        }
