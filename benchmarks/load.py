"""Tables of four real sockets on SQLite, each making a move a second, beside a bare relay and a release.

The tables begin at different points of a hand, so deals, openings, adds and scores all fall into the time
measured. CPU is all that the serving process spends, divided by the moves. Today's code is measured twice:
with clients that get whole states, and with clients that ask for changes. A shared machine's speed drifts,
so all that is compared takes turns, and each figure is the median of its rounds.

Last, one server takes turns with and without a full queue of quick reviews: see `crowd/review_queue.py`.
"""

import asyncio
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import psutil
import typer

from benchmarks.crowd.baseline import relay_cpu_us_per_move
from benchmarks.crowd.match import ROOM_FOR_A_CROWD, Crowd, Match, playing
from benchmarks.crowd.measuring import cpu_seconds, new_session, note, percentile_ms, run
from benchmarks.crowd.review_queue import beside_reviews
from benchmarks.crowd.staging import Staged, add_old_events, stage
from benchmarks.released import source_archive
from okey101 import bots
from okey101.storage.migrate import upgrade
from okey101.tables.settings import Settings
from tests.databases import transaction
from tests.servers import Server

P99_LIMIT_MS = 100
_CAPACITY_WITHIN = 1.06
"""The search ends when a number of tables that failed is no more than this times one that passed."""
_FULL_SPEED = 0.95
"""Of a move a second. Tables that fall behind would otherwise lighten their own load."""


class Variant(NamedTuple):
    env: dict[str, str]
    changes: bool = False
    bot_tables: int = 0
    stored_events: int = 0


@contextmanager
def released_code() -> Iterator[Variant]:
    """The release's source from git, on today's dependencies."""
    with tempfile.TemporaryDirectory(prefix="okey101-release-") as folder:
        with source_archive() as archive:
            archive.extractall(folder)
        yield Variant({"PYTHONPATH": str(Path(folder) / "src")})


async def measure(server: Server, matches: list[Match], seconds: float) -> dict[str, Any]:
    process, crowd = psutil.Process(server.process.pid), matches[0].crowd
    for match in matches:
        match.latencies.clear()
    crowd.moves.clear()
    before, own_before = cpu_seconds(process), cpu_seconds(psutil.Process())
    await asyncio.sleep(seconds)
    latencies = [latency for match in matches for latency in match.latencies]
    return {
        "cpu_us_per_move": round((cpu_seconds(process) - before) / crowd.moves.total() * 1e6, 1),
        "p50_ms": percentile_ms(latencies, 0.5),
        "p99_ms": percentile_ms(latencies, 0.99),
        "moves_per_s": round(crowd.moves.total() / seconds),
        "rss_mb": round(process.memory_info().rss / 1e6),
        "players_cores": round((cpu_seconds(psutil.Process()) - own_before) / seconds, 2),
    }


async def drive(server: Server, staged: list[Staged], variant: Variant, seconds: int) -> dict[str, Any]:
    changes, bot_tables = variant.changes, variant.bot_tables
    async with new_session() as session:
        crowd, others = (Crowd(session, [server.url], seconds_a_move=1, changes=changes) for _ in range(2))
        matches = [Match(crowd, each.settings, staged=each) for each in staged]
        with_bots = [
            Match(others, Settings(hands=11, pace="fast"), ["expert"] * 3) for _ in range(bot_tables)
        ]
        async with playing(with_bots + matches):
            others.bot_waits.clear()
            figures = await measure(server, matches, seconds)
            return figures | ({"bot_moves": len(others.bot_waits)} if bot_tables else {})


def load(variant: Variant, tables: int, seconds: int) -> dict[str, Any]:
    with tempfile.TemporaryDirectory(prefix="okey101-load-") as folder:
        server = Server(folder, env=ROOM_FOR_A_CROWD | variant.env)
        with transaction(server.database) as connection:
            upgrade(connection, "1")
            staged = [stage(connection, number) for number in range(tables)]
            add_old_events(connection, variant.stored_events)
        with server:
            figures = run(drive(server, staged, variant, seconds))
    note(f"  {tables} tables: {json.dumps(figures)}")
    return figures


def compare(variants: dict[str, Variant], tables: int, seconds: int, rounds: int) -> dict[str, Any]:
    relays, measured = [], {name: list[dict[str, Any]]() for name in variants}
    for _ in range(rounds):
        relays.append(run(relay_cpu_us_per_move(tables, seconds)))
        note(f"The bare relay: {relays[-1]} µs a move")
        for name, variant in variants.items():
            note(name)
            measured[name].append(figures := load(variant, tables, seconds))
            cost = figures["cpu_us_per_move"]
            figures["cpu_to_relay"] = round(cost / relays[-1], 2)
            figures["cpu_to_release"] = round(cost / measured["release"][-1]["cpu_us_per_move"], 2)
    medians = {
        name: {key: median(figures[key] for figures in each) for key in each[0]}
        for name, each in measured.items()
    }
    return {"relay_cpu_us_per_move": median(relays), **medians}


def keeps_up(variant: Variant, tables: int, seconds: int) -> bool:
    """At full speed and within the limit. There is a second try, since the machine itself may stall."""
    tries = (load(variant, tables, seconds) for _ in range(2))
    return any(
        each["p99_ms"] <= P99_LIMIT_MS and each["moves_per_s"] >= _FULL_SPEED * tables for each in tries
    )


def capacities(variants: dict[str, Variant], guesses: dict[str, int], seconds: int) -> dict[str, int]:
    """The most tables with which each keeps up, found by bisections that take turns."""
    passed, failed, to_try = dict.fromkeys(guesses, 0), dict[str, int](), dict(guesses)
    while to_try:
        for name, tables in list(to_try.items()):
            note(f"{name}: how many tables")
            (passed if keeps_up(variants[name], tables, seconds) else failed)[name] = tables
            low, high = passed[name], failed.get(name)
            if high is None:
                to_try[name] = round(low * 1.25)
            elif high > max(10, low * _CAPACITY_WITHIN):
                to_try[name] = round((low + high) / 2 if low else high / 1.25)
            else:
                del to_try[name]
    return passed


def against_release(
    tables: int, seconds: int, rounds: int, capacity_seconds: int, bot_tables: int, events: int
) -> dict[str, Any]:
    with released_code() as release:
        variants = {"release": release, "whole": Variant({}), "changes": Variant({}, changes=True)}
        burdened = {}
        if events:
            burdened["with_stored_events"] = Variant({}, changes=True, stored_events=events)
        if bot_tables:
            burdened["with_bots"] = Variant({}, changes=True, bot_tables=bot_tables)
            bots.warm_up_search()
        result = compare(variants | burdened, tables, seconds, rounds)
        if capacity_seconds:
            guesses = {name: round(0.7e6 / result[name]["cpu_us_per_move"]) for name in variants}
            most = capacities(variants, guesses, capacity_seconds)
            for name, count in most.items():
                ratio = round(count / (most["release"] or 1), 2)
                result[name] |= {"most_tables": count, "tables_to_release": ratio}
    return result


def main(
    tables: int = 1000,
    seconds: int = 15,
    rounds: int = 3,
    capacity_seconds: int = 15,
    bot_tables: int = 30,
    events: int = 1_000_000,
    review_pairs: int = 10,
    review_seconds: int = 6,
) -> None:
    """0 capacity seconds, bot tables, events or review pairs leaves that part out.

    0 rounds leaves out all but the queue of reviews.
    """
    result: dict[str, Any] = {"tables": tables}
    if rounds:
        result |= against_release(tables, seconds, rounds, capacity_seconds, bot_tables, events)
    if review_pairs:
        result["review_queue"] = beside_reviews(tables, review_seconds, review_pairs)
    print(json.dumps(result))


if __name__ == "__main__":
    typer.run(main)
