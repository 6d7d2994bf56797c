"""For a worker: a job that gets a core only when nothing else wants it."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


def when_idle(job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Even the nicest process keeps a core for a moment when another wakes. Linux's idle class does not.

    There is no way back out of that class, so the job gets a thread of its own.
    """
    with ThreadPoolExecutor(1, initializer=_join_idle_class) as thread:
        return thread.submit(job, *arguments).result()


def _join_idle_class() -> None:
    if sys.platform == "linux":
        # A sandbox may forbid it.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
