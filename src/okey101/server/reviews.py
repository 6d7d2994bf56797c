"""The coach's queue. Every node works on it, one review at a time, in its worker of the lowest priority."""

import asyncio
import time
from contextlib import suppress
from typing import Literal

from msgspec import Struct, json

from okey101.analysis.review_types import Review
from okey101.notation.record import Record
from okey101.notation.replay import replay
from okey101.rules.refusal import Refusal
from okey101.server.hub import Hub
from okey101.server.workers import Worker
from okey101.storage import reviews
from okey101.storage.engine import StorageError
from okey101.storage.reviews import Key
from okey101.tables.state import Room, Table
from okey101.tables.walkthrough import ended_hand

POLL_SECONDS = 1.0
LEASE_SECONDS = 12.0
"""A claim is renewed while its review runs, so this is how long a dead node holds one up."""
QUEUE_LIMIT = 100
LATER_SECONDS = 120
"""The other hands of a match queue as if asked this much later, behind hands that people are looking at."""
GIVE_UP_SECONDS = 3600
"""A review that keeps failing leaves the queue, until someone asks for it again."""


class _Stored(Struct):
    format: Literal[1]
    review: Review


class Reviews:
    def __init__(self, games: Hub[Table], worker: Worker) -> None:
        self._games, self._database, self._worker = games, games.database, worker

    async def ask(self, room: Room, hand: int, seat: int) -> dict[int, Review]:
        """The seat's reviews so far, by hand. The missing ones are queued, `hand` first."""
        ended_hand(room, hand)
        stored, now = await self._database.read(reviews.of_seat, room.code, seat), time.time()
        done = {
            number: json.decode(row.body, type=_Stored).review for number, row in stored.items() if row.body
        }
        missing = [number for number in range(1, len(room.records) + 1) if number not in stored]
        wanted: dict[int, float] = {}
        if missing:
            free = QUEUE_LIMIT - await self._database.read(reviews.queue_length)
            if hand in missing and free < 1:
                raise Refusal("coach_is_busy")
            if free > QUEUE_LIMIT / 2:
                wanted = dict.fromkeys(missing, now + LATER_SECONDS)
        if hand in missing or (hand not in done and stored[hand].asked_at > now):
            wanted[hand] = now
        if wanted:
            await self._database.write(
                reviews.ask, {Key(room.code, each, seat): wanted[each] for each in wanted}
            )
        return done

    async def work(self) -> None:
        """Review until no unclaimed review is left."""
        while key := await self._database.read(reviews.next_unclaimed, now := time.time()):
            await self._database.write(reviews.give_up, now - GIVE_UP_SECONDS)
            if await self._database.write(reviews.claim, key, now, now + LEASE_SECONDS):
                await self._review(key)

    async def _review(self, key: Key) -> None:
        record = ended_hand((await self._games.open(key.code)).state.room, key.hand)
        holding = asyncio.create_task(self._hold(key))
        try:
            review = await self._worker.call(_review_in_worker, record, key.seat)
        finally:
            holding.cancel()
        await self._database.write(reviews.store, key, json.encode(_Stored(1, review)))

    async def _hold(self, key: Key) -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 3)
            # At worst another node does the same review again.
            with suppress(StorageError):
                await self._database.write(reviews.extend_claim, key, time.time() + LEASE_SECONDS)


def _review_in_worker(record: Record, seat: int) -> Review:
    from okey101.analysis.review import review

    return review(replay(record), seat)
