"""Reviews as jobs: asking for them, and doing them."""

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
from okey101.tables.state import Room, Table

JOB = "review"
QUEUE_LIMIT = 100
LATER_SECONDS = 120
"""The other hands of a match queue as if asked this much later, behind hands that people are looking at."""
MOST_ATTEMPTS = 5
"""A review that keeps failing leaves the queue, until someone asks for it again."""


def job_key(code: str, hand: int, seat: int) -> str:
    return f"{code}/{hand}/{seat}"


class Reviews:
    def __init__(self, services: Services, tables: Hub[Table]) -> None:
        self._services, self._database, self._tables = services, services.database, tables
        services.add_jobs(JobKind(JOB, self._review, MOST_ATTEMPTS))

    async def ask(self, room: Room, hand: int, seat: int) -> dict[int, Review]:
        """The seat's reviews so far, by hand. The missing ones are queued, `hand` first."""
        ended_hand(room, hand)
        done = await self._stored(room.code, seat)
        missing = [job_key(room.code, n, seat) for n in range(1, len(room.records) + 1) if n not in done]
        if missing:
            first = None if hand in done else job_key(room.code, hand, seat)
            await self._queue(missing, first)
        return done

    async def _stored(self, code: str, seat: int) -> dict[int, Review]:
        done = {}
        for hand, body in (await self._database.read(store.of_seat, code, seat)).items():
            try:
                done[hand] = json.decode(body, type=StoredReview).review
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
