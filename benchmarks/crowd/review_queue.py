"""What a full queue of quick reviews does to the delay of moves.

One server and one crowd play on while the queue is filled and emptied by turns: empty, full, full, empty,
and so on, which cancels a steady drift. Each job has one review, so the server's own work for jobs is at its
most.
"""

import asyncio
import tempfile
import time
from statistics import median
from typing import Any, NamedTuple

import psutil
from sqlalchemy import Connection, func, select

from benchmarks.crowd.match import ROOM_FOR_A_CROWD, Crowd, Match, playing
from benchmarks.crowd.measuring import cpu_seconds, new_session, note, percentile_ms, run
from benchmarks.crowd.staging import Staged, stage, stage_ended
from okey101.jobs import queue
from okey101.progress.serving import JOB, QUEUE_LIMIT
from okey101.progress.store import quick_reviews
from okey101.storage.migrate import LATEST_REVISION, upgrade
from tests.databases import transaction
from tests.servers import Server

P99_RATIO_LIMIT = 1.2
_SETTLING_SECONDS = 2.5
"""For the server to find the first job, or to end the last."""


class Spell(NamedTuple):
    latencies: list[float]
    reviews: int
    workers_cpu: float

    @property
    def p99_ms(self) -> float:
        return percentile_ms(self.latencies, 0.99)


def beside_reviews(tables: int, seconds: int, pairs: int) -> dict[str, Any]:
    with tempfile.TemporaryDirectory(prefix="okey101-load-") as folder:
        server = Server(folder, env=ROOM_FOR_A_CROWD)
        with transaction(server.database) as connection:
            upgrade(connection, "1")
            staged = [stage(connection, number) for number in range(tables)]
            upgrade(connection, LATEST_REVISION)
            backlog = [stage_ended(connection, number) for number in range(2 * QUEUE_LIMIT)]
        with server:
            _load_the_search(server, backlog)
            empty, full = run(_take_turns(server, staged, backlog, seconds, pairs))
    ratios = sorted(round(b.p99_ms / a.p99_ms, 2) for a, b in zip(empty, full, strict=True))
    return {
        "empty": _figures(empty, seconds),
        "full": _figures(full, seconds),
        "p99_full_to_empty": round(median(ratios), 2),
        "of_each_pair": ratios,
        # On a machine with no idle moment no review runs, and the ratio shows nothing.
        "holds": median(ratios) < P99_RATIO_LIMIT and sum(spell.reviews for spell in full) >= pairs,
    }


def _figures(spells: list[Spell], seconds: int) -> dict[str, float]:
    latencies = [latency for spell in spells for latency in spell.latencies]
    return {
        "p50_ms": percentile_ms(latencies, 0.5),
        "p99_ms": round(median(spell.p99_ms for spell in spells), 1),
        "p99_of_all_ms": percentile_ms(latencies, 0.99),
        "moves_per_s": round(len(latencies) / seconds / len(spells)),
        "reviews": sum(spell.reviews for spell in spells),
        "workers_cores": round(sum(spell.workers_cpu for spell in spells) / seconds / len(spells), 2),
    }


async def _take_turns(
    server: Server, staged: list[Staged], backlog: list[str], seconds: int, pairs: int
) -> tuple[list[Spell], list[Spell]]:
    spells: dict[bool, list[Spell]] = {False: [], True: []}
    async with new_session() as session:
        crowd = Crowd(session, [server.url], seconds_a_move=1)
        matches = [Match(crowd, each.settings, staged=each) for each in staged]
        async with playing(matches):
            for turn in range(2 * pairs):
                is_full = turn % 4 in (1, 2)
                _set_queue(server, backlog if is_full else [])
                await asyncio.sleep(_SETTLING_SECONDS)
                spells[is_full].append(spell := await _measure(server, matches, seconds))
                note(f"{'Full' if is_full else 'Empty'} queue: {spell.p99_ms} ms, {spell.reviews} reviews")
    return spells[False], spells[True]


async def _measure(server: Server, matches: list[Match], seconds: int) -> Spell:
    reviews, cpu = _reviews_made(server), _workers_cpu(server)
    # Looking those up held the players up.
    await asyncio.sleep(0.3)
    for match in matches:
        match.latencies.clear()
    await asyncio.sleep(seconds)
    latencies = [latency for match in matches for latency in match.latencies]
    return Spell(latencies, _reviews_made(server) - reviews, _workers_cpu(server) - cpu)


def _load_the_search(server: Server, backlog: list[str]) -> None:
    _set_queue(server, backlog)
    while not _reviews_made(server):
        time.sleep(0.5)
    _set_queue(server, [])


def _set_queue(server: Server, backlog: list[str]) -> None:
    """To as many as it holds of the tables that still lack their review."""
    with transaction(server.database) as connection:
        queue.keep_first(connection, JOB, 0)
        if waiting := _unreviewed(connection, backlog)[:QUEUE_LIMIT]:
            queue.ask(connection, JOB, dict.fromkeys(waiting, 0.0))


def _unreviewed(connection: Connection, backlog: list[str]) -> list[str]:
    done = set(connection.scalars(select(quick_reviews.c.code)))
    return [code for code in backlog if code not in done]


def _reviews_made(server: Server) -> int:
    with transaction(server.database) as connection:
        count: int = connection.execute(select(func.count()).select_from(quick_reviews)).scalar_one()
        return count


def _workers_cpu(server: Server) -> float:
    return sum(map(cpu_seconds, psutil.Process(server.process.pid).children()))
