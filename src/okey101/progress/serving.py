"""Quick reviews as jobs. A job's key is a table's code.

The results tell which hands lack a review, and the queue only orders the work. So a job can be dropped
from a full queue: its hands are queued again when their player opens the page.
"""

import asyncio
import time
from collections.abc import Sequence
from math import inf

from sqlalchemy import Connection

from okey101.coach import serving as coach
from okey101.jobs import needs, queue
from okey101.jobs.idle import when_idle
from okey101.jobs.runner import POLL_SECONDS, JobKind, Save
from okey101.progress import store
from okey101.progress.computing import review_in_snapshot
from okey101.progress.quick_review import PlayedHand, QuickReview
from okey101.results.facts import Results
from okey101.results.store import ResultStore
from okey101.server.services import Services

JOB = "progress"
QUEUE_LIMIT = 1000
DELAY_SECONDS = 600
"""Each hand's end starts this wait anew, so a small server loads the search once a match, when it is over."""
WATCHED_SECONDS = 365 * 24 * 3600
"""The tables of a player who is looking at the page queue as if asked this much earlier."""
WATCHED_TABLES = 3
"""So many of them at a time, so that a long history holds up no other player."""
REVIEWS_A_JOB = 4
MOST_ATTEMPTS = 3
REST_A_BUSY_SECOND = 10
LONGEST_REST = 5.0


class QuickReviews:
    def __init__(self, services: Services, results: ResultStore) -> None:
        self._services, self._database = services, services.database
        self._rests_until = 0.0
        results.followers[JOB] = _has_a_person
        self._wake = services.add_jobs(JobKind(JOB, self._run_job, MOST_ATTEMPTS, DELAY_SECONDS))
        services.on_tidy.append(self._trim)

    async def hurry(self, hands: Sequence[PlayedHand]) -> None:
        """Put the first of these that wait at the head of the queue."""
        codes = list(dict.fromkeys(hand.code for hand in hands if not hand.review))[:WATCHED_TABLES]
        if not codes:
            return
        queued = await self._database.read(queue.asked_at, JOB, codes)
        head = self._services.clock.now() - WATCHED_SECONDS
        wanted = {code: head + order / 1000 for order, code in enumerate(codes)}
        if wanted := {code: at for code, at in wanted.items() if queued.get(code, inf) > at + 1}:
            await self._database.write(queue.ask, JOB, wanted)
            self._wake()

    async def _run_job(self, code: str) -> Save:
        waiting, snapshot, asked = await self._database.read(_job_input, code)
        reviews = {place: await self._review(snapshot, *place) for place in waiting[:REVIEWS_A_JOB]}

        def save(connection: Connection) -> None:
            store.save(connection, code, reviews)
            if asked and len(waiting) > len(reviews):
                queue.ask(connection, JOB, asked)

        return save

    async def _review(self, snapshot: bytes, hand: int, seat: int) -> QuickReview:
        await asyncio.sleep(self._rests_until - time.monotonic())
        # The coach has the same worker, and people wait for its reviews.
        while await self._database.read(queue.length, coach.JOB):  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)
        worker, began = self._services.workers.queue, time.process_time()
        review = await worker.call(when_idle, review_in_snapshot, snapshot, hand, seat, needs=needs.search)
        self._rests_until = time.monotonic() + rest_after(time.process_time() - began)
        return review

    async def _trim(self) -> None:
        if await self._database.read(queue.length, JOB) > QUEUE_LIMIT:
            await self._database.write(queue.keep_first, JOB, QUEUE_LIMIT)


def rest_after(busy_seconds: float) -> float:
    """How long reviews pause after one during which the serving process used this much CPU.

    Priority alone is not enough where server and worker share one allowance of CPU, as in a container.

    >>> rest_after(0.001), rest_after(0.1), rest_after(3)
    (0.01, 1.0, 5.0)
    """
    return min(REST_A_BUSY_SECOND * busy_seconds, LONGEST_REST)


def _has_a_person(results: Results) -> bool:
    return results.source == "table" and any(
        player.person for hand in results.hands for player in hand.players
    )


def _job_input(connection: Connection, code: str) -> tuple[list[tuple[int, int]], bytes, dict[str, float]]:
    # In this order, so that the snapshot has every hand that waits.
    waiting = store.waiting_at(connection, code)
    return waiting, store.snapshot_of(connection, code), queue.asked_at(connection, JOB, [code])
