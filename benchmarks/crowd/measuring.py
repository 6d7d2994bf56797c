"""Small tools of the three benchmarks."""

import gc
import resource
import sys
from collections.abc import Coroutine, Sequence
from typing import Any, TypeVar

import aiohttp
import psutil
import uvloop

from okey101 import solver

T = TypeVar("T")


def run(main: Coroutine[Any, Any, T]) -> T:
    """The players' own process must add no pauses to what they measure."""
    solver.warm_up()
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10240) if hard < 0 else hard, hard))
    gc.collect()
    gc.disable()
    return uvloop.run(main)


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, force_close=True))


def cpu_seconds(process: psutil.Process) -> float:
    """User and system time, of all its threads."""
    times = process.cpu_times()
    return times.user + times.system


def percentile_ms(seconds: Sequence[float], share: float) -> float:
    return round(sorted(seconds)[int(share * (len(seconds) - 1))] * 1000, 1)


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
