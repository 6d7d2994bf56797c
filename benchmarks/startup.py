"""From the command to the start page and to a playable game with nothing compiled, and the idle memory.

The baseline is a Python that imports aiohttp and ends.
"""

import asyncio
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import typer

from tests.clients import open_guests
from tests.servers import Server


def baseline_seconds() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import aiohttp.web"], check=True)
    return time.perf_counter() - began


def megabytes(process: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]) / 2**20


async def first_game(folder: Path) -> dict[str, float]:
    """Playable means that the solver has arranged the rack and that the bots have played round to us."""
    began = time.perf_counter()
    with Server(folder, env={"NUMBA_CACHE_DIR": str(folder / "compiled")}) as server:
        async with open_guests() as guests:
            (await guests.session.get(server.url)).raise_for_status()
            page = time.perf_counter() - began
            player = await guests.host(server, bots=["greedy"] * 3)
            await player.give_seed()
            await player.until(lambda: player.can)
            await player.play_turn()
            await player.until(lambda: player.can)
            playable = time.perf_counter() - began
            await player.play_match()
        return {
            "start_page_s": page,
            "playable_s": playable,
            "idle_mb": megabytes(psutil.Process(server.process.pid)),
        }


def main(runs: int = 3) -> None:
    results = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as folder:
            results.append(asyncio.run(first_game(Path(folder))) | {"baseline_s": baseline_seconds()})
    medians = {key: statistics.median(result[key] for result in results) for key in results[0]}
    medians["start_page_ratio"] = medians["start_page_s"] / medians["baseline_s"]
    medians["playable_ratio"] = medians["playable_s"] / medians["baseline_s"]
    print(json.dumps({key: round(value, 2) for key, value in medians.items()}))


if __name__ == "__main__":
    typer.run(main)
