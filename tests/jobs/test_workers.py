import asyncio
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from unittest.mock import Mock

import psutil
import pytest

from okey101.jobs.workers import Worker, Workers
from okey101.rules.refusal import Refusal
from tests.databases import eventually


@pytest.fixture
def worker():
    with closing(Worker("test", niceness=3, seconds=60)) as made:
        yield made


@pytest.mark.parametrize("trouble", [signal.SIGSTOP, signal.SIGKILL])
async def test_a_worker_that_hangs_or_dies_is_replaced(worker, trouble):
    first = psutil.Process(await worker.call(os.getpid, needs=os.getcwd))
    worker.seconds = 0.3
    with pytest.raises(Refusal, match="worker_unavailable"):
        await worker.call(os.kill, first.pid, trouble)
    worker.seconds = 60
    assert not first.is_running() and not worker.loaded
    assert await worker.call(os.getpid) != first.pid


async def test_a_worker_that_froze_while_idle_is_replaced_even_by_a_job_too_large_for_its_pipe(worker):
    os.kill(await worker.call(os.getpid), signal.SIGSTOP)
    worker.seconds = 0.3
    with pytest.raises(Refusal, match="worker_unavailable"):
        await worker.call(len, b"x" * 1_000_000)
    worker.seconds = 60
    assert await worker.call(len, b"x" * 1_000_000) == 1_000_000


async def test_a_cancelled_job_is_not_run_and_the_next_gets_its_own_answer(worker, tmp_path):
    await worker.call(os.getpid)
    running = asyncio.ensure_future(worker.call(time.sleep, 0.5))
    waiting = asyncio.ensure_future(worker.call(os.mkdir, tmp_path / "made"))
    await eventually(lambda: worker.queued == 2)
    running.cancel()
    waiting.cancel()
    assert await worker.call(len, "abc") == 3
    assert not (tmp_path / "made").exists()


async def test_a_worker_runs_at_its_priority(worker):
    assert await worker.call(os.nice, 0) == min(19, os.nice(0) + 3)


async def test_on_windows_the_priority_is_lowered_by_the_process_class(monkeypatch):
    """A stand-in for Windows, with the values that `CreateProcess` takes there."""
    classes = {"BELOW_NORMAL_PRIORITY_CLASS": 0x4000, "IDLE_PRIORITY_CLASS": 0x40}
    for name, value in (classes | {"Popen": Mock(side_effect=OSError)}).items():
        monkeypatch.setattr(subprocess, name, value, raising=False)
    with closing(Workers()) as workers, monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        for worker in (workers.quick, workers.visitors, workers.search, workers.queue):
            with pytest.raises(Refusal):
                await worker.call(int)
    assert [call.kwargs["creationflags"] for call in subprocess.Popen.mock_calls] == [0, 0x4000, 0x4000, 0x40]
