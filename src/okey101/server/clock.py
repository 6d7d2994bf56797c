"""The time by which the server goes. Tests put their own clock in its place."""

import time

JUMP_SECONDS = 2.0
"""A change of `Clock.offset` that is larger than this means that someone set the clock."""


class Clock:
    def now(self) -> float:
        """Seconds since 1970."""
        return time.time()

    def offset(self) -> float:
        """Stays the same until the system's clock is set, or the machine wakes from sleep."""
        return time.time() - time.monotonic()
