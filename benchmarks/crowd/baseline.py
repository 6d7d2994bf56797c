"""Drives the relay as the crowd drives the game: four sockets a table, and a move a second."""

import asyncio
import itertools
import random
import sys
import time

import aiohttp
import psutil
from msgspec import json

from benchmarks.crowd.link import new_id
from benchmarks.crowd.measuring import cpu_seconds, new_session
from okey101.rules.moves import Discard
from okey101.tables.commands import Play
from tests.servers import free_port


async def relay_cpu_us_per_move(tables: int, seconds: float) -> float:
    port, moves = free_port(), 0
    command = sys.executable, "-u", "-m", "benchmarks.crowd.relay", str(port)
    relay = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)

    async def play(seats: list[aiohttp.ClientWebSocketResponse]) -> None:
        nonlocal moves
        phase = random.random()
        for step in itertools.count():
            await asyncio.sleep((phase - time.monotonic() - 0.002) % 1 + 0.002)
            seat = step // 2 % 4
            await seats[seat].send_str(json.encode(Play(new_id(), step, (Discard(seat, "red5"),))).decode())
            for each in seats:
                await each.receive_str()
            moves += 1

    try:
        assert relay.stdout and await relay.stdout.readline(), "The relay did not start"
        async with new_session() as session, asyncio.TaskGroup() as group:
            urls = [f"http://127.0.0.1:{port}/{table}" for table in range(tables)]
            seated = [[await session.ws_connect(url) for _ in range(4)] for url in urls]
            playing = [group.create_task(play(seats)) for seats in seated]
            await asyncio.sleep(2)
            process = psutil.Process(relay.pid)
            moves, before = 0, cpu_seconds(process)
            await asyncio.sleep(seconds)
            cost = (cpu_seconds(process) - before) / moves
            for task in playing:
                task.cancel()
    finally:
        relay.kill()
        await relay.wait()
    return round(cost * 1e6, 1)
