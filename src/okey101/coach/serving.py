"""Reviews as jobs: asking for them, and doing them."""

from msgspec import DecodeError, json
from msgspec.structs import replace
from sqlalchemy import Connection

from okey101.analysis.review_types import Review
from okey101.coach import store
from okey101.coach.computing import StoredReview, stored_review
from okey101.coach.walkthrough import Coaching, coaching, ended_hand
from okey101.jobs import needs, queue
from okey101.jobs.runner import JobKind, Save
from okey101.rules.refusal import Refusal
from okey101.server.hub import Hub
from okey101.server.replies import log
from okey101.server.services import Services
from okey101.storage.engine import StorageError
from okey101.tables.standings import match_before
from okey101.tables.state import Room, Table

JOB = "review"
QUEUE_LIMIT = 100
LATER_SECONDS = 120
"""The other hands of a match queue as if asked this much later, behind hands that people are looking at."""
MOST_ATTEMPTS = 5
"""A review that keeps failing leaves the queue, until someone asks for it again."""
MOST_GAINING_REASONS = 10
"""At once, of the reviews that were stored before the coach gave reasons."""


def job_key(code: str, hand: int, seat: int) -> str:
    return f"{code}/{hand}/{seat}"


class Reviews:
    def __init__(self, services: Services, tables: Hub[Table]) -> None:
        self._services, self._database, self._tables = services, services.database, tables
        self._gaining_reasons: set[str] = set()
        services.add_jobs(JobKind(JOB, self._review, MOST_ATTEMPTS))

    async def ask(self, room: Room, hand: int, seat: int) -> Coaching:
        """From the seat's reviews so far. The missing ones are queued, `hand` first."""
        ended_hand(room, hand)
        done = await self._stored(room.code, seat)
        missing = [job_key(room.code, n, seat) for n in range(1, len(room.records) + 1) if n not in done]
        if missing:
            first = None if hand in done else job_key(room.code, hand, seat)
            await self._queue(missing, first)
        key, lacks_reasons = job_key(room.code, hand, seat), hand in done and not done[hand].has_reasons
        gaining = self._gaining_reasons
        if lacks_reasons and key not in gaining and len(gaining) < MOST_GAINING_REASONS:
            gaining.add(key)
            self._services.background.start(self._add_reasons(room, hand, seat, done[hand].review))
        found = coaching(room, hand, seat, {number: stored.review for number, stored in done.items()})
        return replace(found, reasons_to_come=lacks_reasons)

    async def _add_reasons(self, room: Room, hand: int, seat: int, earlier: Review) -> None:
        """It is no queued job: nothing is lost with it, and the next request starts it again."""
        key, worker = job_key(room.code, hand, seat), self._services.workers.queue
        try:
            record, so_far = ended_hand(room, hand), match_before(room, hand)
            body = await worker.call(stored_review, record, seat, so_far, earlier, needs=needs.search)
            await self._database.write(store.add_reasons, room.code, hand, seat, body)
        except (Refusal, StorageError) as error:
            log.warning("The review %s stays without reasons for now: %s", key, error)
        finally:
            self._gaining_reasons.remove(key)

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
        room = (await self._tables.open(code)).state.room
        record, so_far = ended_hand(room, hand), match_before(room, hand)
        body = await self._services.workers.queue.call(
            stored_review, record, seat, so_far, needs=needs.search
        )

        def save(connection: Connection) -> None:
            store.save(connection, code, hand, seat, body)

        return save
