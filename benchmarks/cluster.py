"""Three nodes on one PostgreSQL, with each table's players spread over them at random.

First comes a calm, in which `p99_ms` is measured from sending a move until the last player has seen it, at
tables whose players are on more than one node. Then nodes are killed at random and PostgreSQL is crashed.
`worst_takeover_s` is the longest time from a kill until a player saw the move of a bot that was on turn, so
it includes the bot's own pause and the players' reconnecting. Every other table has a bot.
After the calm, `queuers` players queue at any node and play matched games, as in the chaos benchmark.
"""

import asyncio
import json
import random
import tempfile
import time
from contextlib import ExitStack
from typing import Any

import psutil
import typer

from benchmarks.crowd.match import ROOM_FOR_A_CROWD, Crowd, Match, playing
from benchmarks.crowd.measuring import cpu_seconds, new_session, note, percentile_ms, run
from benchmarks.crowd.player import Player
from benchmarks.crowd.queue_verdict import failed_with_queue, verdict_with_queue
from benchmarks.crowd.queueing import SHORT_MATCHES, queueing
from okey101.tables.settings import Settings
from tests.postgres import Postgres
from tests.servers import Server

_WATCH_SECONDS = 3
"""A killed node stays down this long, so that only the others can take over."""
_SEEN_WITHIN = 0.1
"""A turn that players hear of this soon after a kill may have been set by the dead node."""


async def cluster(
    postgres: Postgres, servers: list[Server], tables: int, queuers: int, kills: int, calm: int
) -> dict[str, Any]:
    async with new_session() as session:
        crowd = Crowd(session, [server.url for server in servers], seconds_a_move=1, audited=True)
        matches = []
        for number in range(tables):
            settings = Settings(hands=7, clock=90 if number % 4 < 2 else 0, pace="fast")
            matches.append(Match(crowd, settings, ["greedy"] if number % 2 else [], random.randint(1, 40)))
        async with playing(matches) as tasks:
            note(f"{calm} s of calm")
            figures = await _in_calm(postgres, servers, matches, calm)
            if not kills:
                return {"nodes": len(servers), "tables": tables, **figures}
            strangers = Crowd(session, crowd.nodes, seconds_a_move=0.3, audited=True)
            async with queueing(strangers, queuers) as queue:
                killed_at = []
                for number in range(kills):
                    if number == kills // 2:
                        await _crash(postgres)
                    killed_at.append(await _kill_one(servers, matches))
                    note(f"Kill {number + 1}, after {crowd.moves.total()} moves")
                under_way = sum(not task.done() for task in tasks)
                totals = await verdict_with_queue(matches, tasks, queue, servers[0].database)
    takeovers = [
        made - kill
        for next_since, made in crowd.bot_waits
        for kill in killed_at
        if next_since < kill + _SEEN_WITHIN and kill < made
    ]
    return {
        "nodes": len(servers),
        "tables": tables,
        "kills": len(killed_at),
        **totals,
        "worst_takeover_s": round(max(takeovers), 2) if takeovers else None,
        **figures,
        "bot_turns_at_kills": len(takeovers),
        "under_way_at_last_kill": under_way,
        "told_of_pause": sum(bool(player.link.pauses) for match in matches for player in match.players),
    }


async def _in_calm(
    postgres: Postgres, servers: list[Server], matches: list[Match], seconds: int
) -> dict[str, float]:
    nodes = [psutil.Process(server.process.pid) for server in servers]
    database = psutil.Process(postgres.process.pid).children()

    def spent() -> tuple[float, float, int]:
        return (
            sum(map(cpu_seconds, nodes)),
            sum(map(cpu_seconds, database)),
            sum(each.step for each in matches),
        )

    for match in matches:
        match.latencies.clear()
    before = spent()
    await asyncio.sleep(seconds)
    in_nodes, in_database, moves = (now - then for now, then in zip(spent(), before, strict=True))
    spread = [match for match in matches if len({player.link.node for player in match.players}) > 1]
    latencies = [latency for match in spread for latency in match.latencies]
    return {
        "p99_ms": percentile_ms(latencies, 0.99),
        "p50_ms": percentile_ms(latencies, 0.5),
        "moves_per_s": round(moves / seconds),
        "nodes_cpu_us_per_move": round(in_nodes / moves * 1e6),
        "postgres_cpu_us_per_move": round(in_database / moves * 1e6),
    }


async def _kill_one(servers: list[Server], matches: list[Match]) -> float:
    victim = random.choice(servers)
    await asyncio.sleep(random.random())
    victim.stop(kill=True)
    killed_at = time.monotonic()
    await asyncio.sleep(_WATCH_SECONDS)
    await asyncio.to_thread(victim.start)
    # Players come and go, so a node that is back gets its share of them, and is worth killing again.
    for match in matches:
        for player in match.players:
            if random.random() < 1 / len(servers):
                await player.link.move_to(victim.url)
    await _until_connected([player for match in matches for player in match.players])
    return killed_at


async def _until_connected(players: list[Player]) -> None:
    """A table whose people are all between two nodes is paused, which is not the next kill's doing."""
    for _ in range(30):
        await asyncio.sleep(0.5)
        if all(player.link.node or player.state.room.status == "finished" for player in players):
            break
    await asyncio.sleep(1)


async def _crash(postgres: Postgres) -> None:
    note("PostgreSQL crashes")
    await asyncio.to_thread(postgres.stop, crash=True)
    await asyncio.sleep(3)
    await asyncio.to_thread(postgres.start)
    await asyncio.sleep(5)


def main(nodes: int = 3, tables: int = 200, queuers: int = 48, kills: int = 20, calm: int = 30) -> None:
    """With 0 kills, only the calm is measured."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        postgres = stack.enter_context(Postgres(durable=True))
        database, env = postgres.new_database(), ROOM_FOR_A_CROWD | SHORT_MATCHES
        servers = [stack.enter_context(Server(folder, database=database, env=env)) for _ in range(nodes)]
        result = run(cluster(postgres, servers, tables, queuers, kills, calm))
    print(json.dumps(result))
    raise typer.Exit(kills > 0 and failed_with_queue(result))


if __name__ == "__main__":
    typer.run(main)
