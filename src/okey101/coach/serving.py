"""Reviews as jobs: asking for them, and doing them."""

import asyncio
from contextlib import suppress

from msgspec import DecodeError, json
from sqlalchemy import Connection

from okey101.analysis.review_types import Review
from okey101.coach import store
from okey101.coach.computing import StoredReview, stored_review
from okey101.coach.walkthrough import ended_hand
from okey101.jobs import needs, queue
from okey101.jobs.runner import JobKind, Save
from okey101.rules.refusal import Refusal
from okey101.server.hub import Hub
from okey101.server.replies import log
from okey101.server.services import Services
from okey101.storage.engine import StorageError
from okey101.tables.state import Room, Table

JOB = "review"
QUEUE_LIMIT = 100
LATER_SECONDS = 120
"""The other hands of a match queue as if asked this much later, behind hands that people are looking at."""
MOST_ATTEMPTS = 5
"""A review that keeps failing leaves the queue, until someone asks for it again."""
MOST_GAINING_REASONS = 10
REASONS_SECONDS = 5
"""How long an answer waits for an old review's reasons. After that it gives the figures alone."""


def job_key(code: str, hand: int, seat: int) -> str:
    return f"{code}/{hand}/{seat}"


class Reviews:
    def __init__(self, services: Services, tables: Hub[Table]) -> None:
        self._services, self._database, self._tables = services, services.database, tables
        self._gaining_reasons: dict[str, asyncio.Event] = {}
        services.add_jobs(JobKind(JOB, self._review, MOST_ATTEMPTS))

    async def ask(self, room: Room, hand: int, seat: int) -> dict[int, Review]:
        """The seat's reviews so far, by hand. The missing ones are queued, `hand` first."""
        ended_hand(room, hand)
        done = await self._stored(room.code, seat)
        if hand in done and not done[hand].has_reasons:
            await self._wait_for_reasons(room, hand, seat, done[hand].review)
            done = await self._stored(room.code, seat)
        missing = [job_key(room.code, n, seat) for n in range(1, len(room.records) + 1) if n not in done]
        if missing:
            first = None if hand in done else job_key(room.code, hand, seat)
            await self._queue(missing, first)
        return {number: stored.review for number, stored in done.items()}

    async def _wait_for_reasons(self, room: Room, hand: int, seat: int, earlier: Review) -> None:
        key = job_key(room.code, hand, seat)

        async def add_reasons() -> None:
            try:
                record, worker = ended_hand(room, hand), self._services.workers.queue
                body = await worker.call(stored_review, record, seat, earlier, needs=needs.search)
                await self._database.write(store.add_reasons, room.code, hand, seat, body)
            except (Refusal, StorageError) as error:
                log.warning("The review %s stays without reasons for now: %s", key, error)
            finally:
                self._gaining_reasons.pop(key).set()

        if key not in self._gaining_reasons:
            if len(self._gaining_reasons) >= MOST_GAINING_REASONS:
                return
            self._gaining_reasons[key] = asyncio.Event()
            self._services.background.start(add_reasons())
        with suppress(TimeoutError):
            await asyncio.wait_for(self._gaining_reasons[key].wait(), REASONS_SECONDS)

    async def _stored(self, code: str, seat: int) -> dict[int, StoredReview]:
        done = {}
        for hand, body in (await self._database.read(store.of_seat, code, seat)).items():
            try:
                done[hand] = json.decode(body, type=StoredReview)
            except (DecodeError, UnicodeError):
                log.warning("The stored review %s is damaged, and is made again", job_key(code, hand, seat))
                await self._database.write(store.erase, code, hand, seat)
        return done

    async def _queue(self, missing: list[str], first: str | None) -> None:
        queued, now = await self._database.read(queue.asked_at, JOB, missing), self._services.clock.now()
        new = [key for key in missing if key not in queued]
        wanted: dict[str, float] = {}
        if new:
            free = QUEUE_LIMIT - await self._database.read(queue.length, JOB)
            if first in new and free < 1:
                raise Refusal("coach_is_busy")
            if free > QUEUE_LIMIT / 2:
                wanted = dict.fromkeys(new, now + LATER_SECONDS)
        if first and (first in new or queued[first] > now):
            wanted[first] = now
        if wanted:
            await self._database.write(queue.ask, JOB, wanted)

    async def _review(self, key: str) -> Save:
        code, *numbers = key.split("/")
        hand, seat = map(int, numbers)
        record = ended_hand((await self._tables.open(code)).state.room, hand)
        body = await self._services.workers.queue.call(stored_review, record, seat, needs=needs.search)

        def save(connection: Connection) -> None:
            store.save(connection, code, hand, seat, body)

        return save
