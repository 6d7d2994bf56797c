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
        self._lock = asyncio.Lock()
        self._beat_at = 0.0
        self.id = secrets.token_hex(6)
        self.beats: dict[str, float] = {}
        """The latest sign of life of each node that was alive at this node's last beat."""

    async def beat(self, unless_since: float) -> None:
        """Give a sign of life and read the others', unless that was done since this time."""
        if self._beat_at >= unless_since:
            return
        async with self._lock:
            now = time.time()
            if self._beat_at >= unless_since:
                return
            # Cut off from the database, or asleep, this node was as good as dead to its players. Coming back
            # as a new node makes every table treat it so, and start its clock again.
            node = self.id if now - self._beat_at < DEAD_AFTER_SECONDS else secrets.token_hex(6)
            beats = await self._database.write(heartbeats.beat, node, now)
            self.id, self._beat_at = node, now
            self.beats = {other: at for other, at in beats.items() if now - at < DEAD_AFTER_SECONDS}

    async def dead_among(self, named: Iterable[str]) -> set[str]:
        """A node that is not known may just be new, so the list is read again before it is called dead."""
        named, now = set(named), time.time()
        await self.beat(now - 2 * BEAT_SECONDS if named <= self.beats.keys() else now)
        return named - self.beats.keys()

    async def leave(self) -> None:
        await self._database.write(heartbeats.forget, self.id)
