"""Garbage collection in small steps, since every table waits while one runs.

Python starts a collection by how much the number of objects has grown. A move only replaces objects, so by
then nearly every table's state is young, and looking at them all took 0.1 s at 2,000 tables.
"""

import asyncio
import gc
import sys

YOUNG_SECONDS = 0.05
_STEPS_A_CHECK = 20


async def collect_garbage() -> None:
    """Until it is cancelled. The old objects are looked at only when memory in use has doubled."""
    gc.freeze()
    gc.disable()
    in_use = sys.getallocatedblocks()
    try:
        while True:
            for _ in range(_STEPS_A_CHECK):
                await asyncio.sleep(YOUNG_SECONDS)
                gc.collect(0)
            if sys.getallocatedblocks() > 2 * in_use:
                gc.collect()
                in_use = sys.getallocatedblocks()
    finally:
        gc.enable()
