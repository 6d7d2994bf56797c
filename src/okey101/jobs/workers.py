"""Processes that compute, so that the event loop never does. The serving process never imports Numba."""

import asyncio
import logging
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

from okey101.rules.refusal import Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Load = Callable[[], None]

LOAD_SECONDS = 300
"""The time limit for a job's `needs`, which may have to compile."""
IDLE_SECONDS = 600

log = logging.getLogger("okey101")


class Worker:
    """One process, started when it is needed, that runs module-level functions one at a time.

    A thread talks to it. The time limit is kept on this side, so it holds for a process that is frozen too.
    """

    def __init__(self, name: str, niceness: int, seconds: float) -> None:
        self.name, self.seconds, self._niceness = name, seconds, niceness
        self._thread = ThreadPoolExecutor(1, name)
        self._process: subprocess.Popen[bytes] | None = None
        self._process_lock = threading.Lock()
        self._closed = False
        self._used_at = 0.0
        self.queued = 0
        self.loaded: set[Load] = set()
        """The `needs` that the present process has run."""

    async def call(
        self, job: Callable[[*Arguments], T], *arguments: *Arguments, needs: Load | None = None
    ) -> T:
        """The job's result or its `Refusal`; `worker_unavailable` if the process fails or takes too long.

        `needs` is run first, once in each process. A call that is cancelled while it waits is never run.
        """
        self.queued += 1
        try:
            run = asyncio.get_running_loop().run_in_executor
            result: T = await run(self._thread, self._run, job, arguments, needs)
            return result
        finally:
            self.queued -= 1
            self._used_at = time.monotonic()

    async def load(self, needs: Load) -> None:
        """Run `needs` ahead of the first job that has it."""
        await self.call(int, needs=needs)

    def stop_if_idle(self) -> None:
        if not self.queued and time.monotonic() - self._used_at > IDLE_SECONDS:
            self._thread.submit(self._stop)

    def close(self) -> None:
        with self._process_lock:
            self._closed = True
            if self._process:
                self._process.kill()
        self._thread.shutdown(cancel_futures=True)
        self._stop()

    def _run(self, job: Callable[..., Any], arguments: tuple[object, ...], needs: Load | None) -> Any:
        process = self._started()
        if needs and needs not in self.loaded:
            self._exchange(process, needs, (), LOAD_SECONDS)
            self.loaded.add(needs)
        return self._exchange(process, job, arguments, self.seconds)

    def _exchange(
        self,
        process: subprocess.Popen[bytes],
        job: Callable[..., Any],
        arguments: tuple[object, ...],
        seconds: float,
    ) -> Any:
        assert process.stdin and process.stdout
        time_limit = threading.Timer(seconds, process.kill)
        time_limit.start()
        try:
            process.stdin.write(pickle.dumps((job, arguments)))
            process.stdin.flush()
            result = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            if not self._closed:
                log.warning("The %s worker died, or took over %g s. It will be replaced", self.name, seconds)
            self._stop()
            result = Refusal("worker_unavailable")
        finally:
            time_limit.cancel()
        if isinstance(result, Refusal):
            raise result
        return result

    def _started(self) -> subprocess.Popen[bytes]:
        if self._process and self._process.poll() is not None:
            self._stop()
        with self._process_lock:
            if self._closed:
                raise Refusal("worker_unavailable")
            self._process = self._process or _start_process(self._niceness)
            return self._process

    def _stop(self) -> None:
        with self._process_lock:
            process, self._process, self.loaded = self._process, None, set()
        if process:
            with suppress(OSError), process:
                process.kill()


def _start_process(niceness: int) -> subprocess.Popen[bytes]:
    # -P keeps the current folder, which may hold anything, out of the import path.
    command = sys.executable, "-P", "-m", "okey101.jobs.worker_main", str(niceness)
    priority = 0
    # Elsewhere the process lowers its own priority.
    if sys.platform == "win32" and niceness:
        priority = subprocess.IDLE_PRIORITY_CLASS if niceness > 10 else subprocess.BELOW_NORMAL_PRIORITY_CLASS
    try:
        return subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=priority
        )
    except OSError as error:
        log.warning("A worker could not be started: %s", error)
        raise Refusal("worker_unavailable") from None


class Workers:
    def __init__(self) -> None:
        self.quick = Worker("quick", niceness=0, seconds=10)
        """For what takes a millisecond in a game: the aids, and bots that do not search."""
        self.visitors = Worker("visitors", niceness=5, seconds=15)
        """For what anyone may ask without a seat."""
        self.search = Worker("search", niceness=10, seconds=20)
        self.queue = Worker("queue", niceness=19, seconds=300)
        """For queued jobs. On a full machine it gets little CPU, hence its long limit."""

    def stop_idle(self) -> None:
        """Give back the memory of the workers that nobody is using."""
        for worker in (self.visitors, self.search, self.queue):
            worker.stop_if_idle()

    def close(self) -> None:
        for worker in (self.quick, self.visitors, self.search, self.queue):
            worker.close()
