"""Which server processes are alive. Only presence depends on it: no node owns a table."""

import asyncio
import secrets
import time
from collections.abc import Iterable

from okey101.server.clock import JUMP_SECONDS, Clock
from okey101.storage import heartbeats
from okey101.storage.database import Database

BEAT_SECONDS = 1.0
DEAD_AFTER_SECONDS = 4.0


class Nodes:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._beating: asyncio.Task[None] | None = None
        # As they were when the latest beat began.
        self._beat_at = self._monotonic = self._offset = 0.0
        self._failed_writes = 0
        self.id = secrets.token_hex(6)
        self.beats: dict[str, float] = {}
        """The latest sign of life of each node that was alive at this node's last beat."""
        self.deaths = 0
        """How many nodes have gone from `beats`, this one's former ids included."""

    async def beat(self, unless_since: float) -> None:
        """Give a sign of life and read the others', unless that was done since this time."""
        # The first pass may only join a beat that began before `unless_since`. The second starts a new one.
        for _ in range(2):
            if self._beat_at >= unless_since and not self._was_interrupted():
                return
            if self._beating is None or self._beating.done():
                self._beating = asyncio.create_task(self._beat())
                self._beating.add_done_callback(lambda task: task.cancelled() or task.exception())
            await asyncio.shield(self._beating)

    async def dead_among(self, named: Iterable[str]) -> set[str]:
        """A node that is not known may just be new, so the list is read again before it is called dead."""
        named, now = set(named), self._clock.now()
        await self.beat(now - 2 * BEAT_SECONDS if named <= self.beats.keys() else now)
        return named - self.beats.keys()

    async def leave(self) -> None:
        await self._database.write(heartbeats.forget, self.id)

    def _was_interrupted(self) -> bool:
        """Whether since the latest beat this node failed to store, was frozen or had its clock set."""
        return (
            self._failed_writes != self._database.failed_writes
            or time.monotonic() - self._monotonic >= DEAD_AFTER_SECONDS
            or abs(self._clock.offset() - self._offset) > JUMP_SECONDS
        )

    async def _beat(self) -> None:
        # After an interruption the deadlines at this node's tables are unfair or meaningless. It takes a new
        # id, so that each table finds the old one dead and starts its clocks again.
        node = secrets.token_hex(6) if self._was_interrupted() else self.id
        began = self._clock.now(), time.monotonic(), self._clock.offset(), self._database.failed_writes
        silences = await self._database.write(heartbeats.beat, node, self.id)
        self.id, (self._beat_at, self._monotonic, self._offset, self._failed_writes) = node, began
        before = self.beats.keys()
        self.beats = {
            other: self._beat_at - silence
            for other, silence in silences.items()
            if abs(silence) < DEAD_AFTER_SECONDS
        }
        self.deaths += len(before - self.beats.keys())
