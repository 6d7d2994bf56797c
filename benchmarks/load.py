"""A thousand tables of four real sockets on SQLite, each making a move a second, against a bare relay.

The tables begin at different points of a hand, so deals, openings, adds and scores all fall into the time
measured. Half of them have a turn clock. CPU is all that the serving process spends, divided by the moves.
The same load then runs beside tables of thinking bots, and on a database that holds a million events.
"""

import asyncio
import json
import random
import tempfile
from pathlib import Path
from typing import Any

import psutil
import typer
from sqlalchemy import func, literal, select

from benchmarks.crowd.baseline import relay_cpu_us_per_move
from benchmarks.crowd.match import ROOM_FOR_A_CROWD, Crowd, Match, playing
from benchmarks.crowd.measuring import cpu_seconds, new_session, note, percentile_ms, run
from okey101 import bots
from okey101.server.tokens import new_code
from okey101.storage import schema
from okey101.storage.engine import open_engine
from okey101.tables.settings import Settings
from tests.servers import Server

_MOVES_A_HAND = 60


async def measure(server: Server, matches: list[Match], seconds: float) -> dict[str, Any]:
    process, crowd = psutil.Process(server.process.pid), matches[0].crowd
    for match in matches:
        match.latencies.clear()
    crowd.moves.clear()
    before, rss = cpu_seconds(process), 0
    for _ in range(round(seconds)):
        await asyncio.sleep(1)
        rss = max(rss, process.memory_info().rss)
    latencies = [latency for match in matches for latency in match.latencies]
    figures = {
        "p50_ms": percentile_ms(latencies, 0.5),
        "p99_ms": percentile_ms(latencies, 0.99),
        "cpu_us_per_move": round((cpu_seconds(process) - before) / crowd.moves.total() * 1e6, 1),
        "rss_mb": round(rss / 1e6),
        "moves_per_s": round(crowd.moves.total() / seconds),
        "moves": dict(crowd.moves),
    }
    note(json.dumps(figures))
    return figures


async def load(folder: Path, tables: int, seconds: float, bot_tables: int) -> tuple[dict[str, Any], ...]:
    """The figures of the load alone and, if there are any bot tables, beside them."""
    with Server(folder, env=ROOM_FOR_A_CROWD) as server:
        async with new_session() as session:
            crowd = Crowd(session, [server.url], seconds_a_move=1)
            matches = [
                Match(
                    crowd,
                    Settings(hands=11, clock=60 if number % 2 else 0),
                    (),
                    random.randint(1, _MOVES_A_HAND),
                )
                for number in range(tables)
            ]
            async with playing(matches):
                alone = await measure(server, matches, seconds)
                if not bot_tables:
                    return (alone,)
                note(f"Beside {bot_tables} tables of three experts")
                others = Crowd(session, [server.url], seconds_a_move=1)
                fast = Settings(hands=11, pace="fast")
                async with playing([Match(others, fast, ["expert"] * 3) for _ in range(bot_tables)]):
                    others.bot_waits.clear()
                    workers = psutil.Process(server.process.pid).children()
                    before = sum(map(cpu_seconds, workers))
                    beside = await measure(server, matches, seconds)
                    thought = (sum(map(cpu_seconds, workers)) - before) / seconds
                    return alone, beside | {
                        "bot_moves": len(others.bot_waits),
                        "bot_cores": round(thought, 2),
                    }


def multiply(folder: Path, wanted: int) -> int:
    """Copy the tables that have been played, under new codes, until there are this many events."""
    engine = open_engine(f"sqlite:///{folder / 'okey101.db'}")
    with engine.begin() as connection:
        connection.execute(schema.tables.update().values(due_at=None))
        played = connection.scalars(select(schema.tables.c.code)).all()
        stored, used = (
            connection.execute(select(func.count()).select_from(schema.events)).scalar_one(),
            set(played),
        )
        while stored < wanted:
            old, new = random.choice(played), new_code()
            if new in used:
                continue
            used.add(new)
            for part in (schema.tables, schema.snapshots, schema.events):
                rows = select(literal(new), *list(part.c)[1:]).where(part.c.code == old)
                copied = connection.execute(part.insert().from_select(list(part.c), rows))
            stored += copied.rowcount
    engine.dispose()
    return stored


def main(tables: int = 1000, seconds: int = 60, bot_tables: int = 30, events: int = 1_000_000) -> None:
    """0 bot tables or 0 events leaves that part out."""
    if bot_tables:
        bots.warm_up_search()
    with tempfile.TemporaryDirectory(prefix="okey101-load-") as name:
        note("The bare relay")
        baseline = run(relay_cpu_us_per_move(tables, seconds))
        note(f"{baseline} µs a move\n{tables} tables")
        alone, *beside = run(load(Path(name), tables, seconds, bot_tables))
        result = {"tables": tables, **alone, "baseline_cpu_us_per_move": baseline}
        result["cpu_ratio"] = round(alone["cpu_us_per_move"] / baseline, 2)
        for figures in beside:
            result |= {"with_bots_p99_ms": figures["p99_ms"]}
            result |= {key: figures[key] for key in ("bot_moves", "bot_cores")}
        if events:
            result["stored_events"] = multiply(Path(name), events)
            note(f"With {result['stored_events']} stored events")
            (full,) = run(load(Path(name), tables, seconds, 0))
            result |= {f"stored_{key}": full[key] for key in ("p99_ms", "cpu_us_per_move")}
            result["stored_cpu_ratio"] = round(full["cpu_us_per_move"] / alone["cpu_us_per_move"], 2)
    print(json.dumps(result))


if __name__ == "__main__":
    typer.run(main)
