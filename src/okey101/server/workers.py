"""Processes that compute, so that the event loop never does. The serving process never imports Numba."""

import asyncio
import pickle
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from okey101.rules.refusal import Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Worker:
    """One process, started when it is needed, that runs module-level functions one at a time."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: Process | None = None
        self._lock = asyncio.Lock()
        self._used_at = 0.0
        self.queued = 0
        self.warm = False
        """Set by whoever has had the process load what it needs; cleared when the process ends."""

    async def call(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """The job's result, or its `Refusal`. If the process fails, the refusal is `worker_unavailable`."""
        self.queued += 1
        try:
            async with self._lock:
                result: T | Refusal = await self._exchange(pickle.dumps((job, arguments)))
        finally:
            self.queued -= 1
            self._used_at = time.monotonic()
        if isinstance(result, Refusal):
            raise result
        return result

    async def stop(self, unless_used_within: float | None = None) -> None:
        if unless_used_within and (self.queued or time.monotonic() - self._used_at < unless_used_within):
            return
        process, self._process, self.warm = self._process, None, False
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _exchange(self, request: bytes) -> T | Refusal:
        if self._process is None or self._process.returncode is not None:
            # -P keeps the current folder, which may hold anything, out of the import path.
            command = sys.executable, "-P", "-m", "okey101.server.worker_main", str(self._niceness)
            self._process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        try:
            stdin.write(request)
            size = int.from_bytes(await stdout.readexactly(4))
            result: T | Refusal = pickle.loads(await stdout.readexactly(size))
        except (asyncio.IncompleteReadError, OSError, RuntimeError):
            await self.stop()
            return Refusal("worker_unavailable")
        except asyncio.CancelledError:
            # Its answer would be taken for the next job's.
            await self.stop()
            raise
        return result


class Workers:
    def __init__(self) -> None:
        self.quick = Worker(niceness=0)
        """For what takes a millisecond: the solver, and bots that do not search."""
        self.search = Worker(niceness=10)
        self.review = Worker(niceness=19)

    async def stop_idle(self) -> None:
        """Give back the memory of searches that nobody is using."""
        for worker in (self.search, self.review):
            await worker.stop(unless_used_within=600)

    async def stop(self) -> None:
        for worker in (self.quick, self.search, self.review):
            await worker.stop()
