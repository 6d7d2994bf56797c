import asyncio
import gc
import weakref
from contextlib import suppress

import pytest

from okey101.app import garbage


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
async def memory(monkeypatch):
    """Runs the collector, which believes that `memory[0]` blocks are in use."""
    blocks = [100]
    monkeypatch.setattr(garbage, "YOUNG_SECONDS", 0)
    monkeypatch.setattr(garbage.sys, "getallocatedblocks", lambda: blocks[0])
    collecting = asyncio.create_task(garbage.collect_garbage())
    await asyncio.sleep(0)
    yield blocks
    collecting.cancel()
    with suppress(asyncio.CancelledError):
        await collecting
    gc.unfreeze()
    assert gc.isenabled()


async def many_steps():
    for _ in range(50):
        await asyncio.sleep(0)


async def test_young_garbage_goes_at_once_and_old_garbage_when_memory_has_doubled(memory):
    kept = Cycle()
    young, old = weakref.ref(Cycle()), weakref.ref(kept)
    await many_steps()
    assert young() is None

    del kept
    memory[0] = 200
    await many_steps()
    assert old() is not None

    memory[0] = 201
    await many_steps()
    assert old() is None
