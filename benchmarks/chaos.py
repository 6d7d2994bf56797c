"""Players on real sockets play whole matches on SQLite while the server is killed, again and again.

Each kill is a SIGKILL at a random instant of play. In the end every acknowledged move must be in its record
once (`lost`, `doubled`), and every match must reach its standings (`stuck`). Every fourth table has a bot.
Beside them `queuers` players queue and play matched games: nobody may be seated twice or left waiting, and
each ended game must be rated once.
"""

import asyncio
import json
import random
import tempfile

import typer

from benchmarks.crowd.match import ROOM_FOR_A_CROWD, Crowd, Match, playing
from benchmarks.crowd.measuring import new_session, note, run
from benchmarks.crowd.queue_verdict import failed_with_queue, verdict_with_queue
from benchmarks.crowd.queueing import SHORT_MATCHES, queueing
from okey101.tables.settings import Settings
from tests.servers import Server


async def chaos(server: Server, tables: int, queuers: int, kills: int) -> dict[str, int]:
    async with new_session() as session:
        crowd = Crowd(session, [server.url], seconds_a_move=0.2, audited=True)
        matches = []
        for number in range(tables):
            settings = Settings(hands=7, clock=90 if number % 2 else 0, pace="instant")
            matches.append(Match(crowd, settings, [] if number % 4 else ["greedy"]))
        strangers = Crowd(session, crowd.nodes, seconds_a_move=0.02, audited=True)
        async with playing(matches) as tasks, queueing(strangers, queuers) as queue:
            killed = in_flight = 0
            while killed < kills and await _busy(matches, tasks):
                await asyncio.sleep(random.uniform(0, 1))
                in_flight += sum(player.link.waiting for match in matches for player in match.players)
                server.stop(kill=True)
                killed += 1
                note(f"Kill {killed}, after {crowd.moves.total()} moves")
                await asyncio.to_thread(server.start)
            totals = await verdict_with_queue(matches, tasks, queue, server.database)
            return {"kills": killed, **totals, "commands_in_flight": in_flight}


async def _busy(matches: list[Match], tasks: list[asyncio.Task[None]]) -> bool:
    """Wait until a quarter of the tables that are left have moved again. False if they do not."""
    left = {match: match.step for match, task in zip(matches, tasks, strict=True) if not task.done()}
    for _ in range(600):
        if sum(match.step > step for match, step in left.items()) > len(left) / 4:
            return True
        await asyncio.sleep(0.05)
    return False


def main(tables: int = 80, queuers: int = 48, kills: int = 50) -> None:
    env = ROOM_FOR_A_CROWD | SHORT_MATCHES
    with tempfile.TemporaryDirectory() as folder, Server(folder, env=env) as server:
        result = run(chaos(server, tables, queuers, kills))
    print(json.dumps(result))
    raise typer.Exit(failed_with_queue(result) or result["kills"] < kills)


if __name__ == "__main__":
    typer.run(main)
