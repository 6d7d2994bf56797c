"""Lets the queue empty and its games end, and audits them."""

import asyncio
import time
from collections.abc import Callable, Sequence

from benchmarks.crowd.match import Match
from benchmarks.crowd.queue_audit import QUEUE_FAULTS, audit
from benchmarks.crowd.queueing import Queue
from benchmarks.crowd.verdict import STUCK_SECONDS, failed, verdict
from okey101.jobs import queue as jobs
from okey101.matchmaking.store import OFFER_SECONDS
from okey101.ratings.routes import JOB
from tests.databases import transaction


async def verdict_with_queue(
    matches: Sequence[Match], tasks: Sequence[asyncio.Task[None]], queue: Queue, database: str
) -> dict[str, int]:
    """`verdict` over the friends' tables and the matched ones together, and the queue's own figures."""
    games_in_kills, queue.closing, queue.crowd.seconds_a_move = len(queue.games), True, 0
    friends, matched = await asyncio.gather(verdict(matches, tasks), _play_out(queue))
    await _until(lambda: not _ratings_queued(database), jobs.LEASE_SECONDS + STUCK_SECONDS)
    with transaction(database) as connection:
        audited = audit(connection, queue.experience)
    return {
        **{key: count + matched[key] for key, count in friends.items()},
        "queue_joins": queue.joins,
        "matched_during_kills": games_in_kills,
        **audited,
        "seats_lost": queue.seats_lost,
        "longest_wait_s": round(max(queue.waits, default=0)),
    }


def failed_with_queue(totals: dict[str, int]) -> bool:
    tested_nothing = totals["queue_joins"] > 0 and not totals["rating_changes"]
    return failed(totals) or any(totals[key] for key in QUEUE_FAULTS) or tested_nothing


async def _play_out(queue: Queue) -> dict[str, int]:
    await _until(lambda: not queue.experience.waiting, OFFER_SECONDS + STUCK_SECONDS)
    # Whoever gets a table after this was still left waiting.
    too_late = set(queue.experience.waiting)
    totals = await verdict(list(queue.games.values()), queue.game_tasks())
    queue.experience.waiting |= too_late
    return totals


def _ratings_queued(database: str) -> int:
    with transaction(database) as connection:
        return jobs.length(connection, JOB)


async def _until(condition: Callable[[], bool], seconds: float) -> None:
    give_up = time.monotonic() + seconds
    while not condition() and time.monotonic() < give_up:  # noqa: ASYNC110
        await asyncio.sleep(0.25)
