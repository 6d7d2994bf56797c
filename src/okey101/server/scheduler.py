"""Timeouts and bots' turns. The node that commits sets a timer, every node sweeps for what is overdue, and
the table's version lets one result win."""

import asyncio
import time

from okey101.server.attendance import Attendance
from okey101.server.background import Background
from okey101.server.hub import Hub, Live
from okey101.server.nodes import Nodes
from okey101.server.thinking import Thinking
from okey101.storage import journal
from okey101.tables import clock, playing, presence
from okey101.tables.state import Table

SWEEP_SECONDS = 0.5
OVERDUE_SECONDS = 0.5
"""How long a sweep leaves a due table to the node that has its timer."""
SWEEP_LIMIT = 500


class Scheduler:
    def __init__(
        self,
        hub: Hub[Table],
        nodes: Nodes,
        attendance: Attendance,
        thinking: Thinking,
        background: Background,
    ) -> None:
        self._hub, self._nodes, self._attendance = hub, nodes, attendance
        self._thinking, self._background = thinking, background
        self._timers: dict[str, tuple[float, asyncio.TimerHandle]] = {}
        self._running: set[str] = set()
        self.overdue = 0
        """How many tables the last sweep found."""
        hub.on_commit.append(lambda live, _: self._set_timer(live))

    async def sweep(self) -> None:
        codes = await self._hub.database.read(journal.overdue, time.time() - OVERDUE_SECONDS, SWEEP_LIMIT)
        self.overdue = len(codes)
        for code in codes:
            self._background.start(self._run(code, None))

    def _set_timer(self, live: Live[Table]) -> None:
        due_at = live.listing.due_at
        if timer := self._timers.get(live.code):
            if timer[0] == due_at:
                return
            self._timers.pop(live.code)[1].cancel()
        if due_at is not None:
            delay = max(0.0, due_at - time.time()) + 0.001
            self._timers[live.code] = due_at, asyncio.get_running_loop().call_later(delay, self._ring, live)

    def _ring(self, live: Live[Table]) -> None:
        due_at, _ = self._timers.pop(live.code)
        if due_at > time.time():
            # The loop keeps time by another clock, and in whole milliseconds.
            self._set_timer(live)
        else:
            self._background.start(self._run(live.code, live))

    async def _run(self, code: str, live: Live[Table] | None) -> None:
        if code in self._running:
            return
        self._running.add(code)
        try:
            live = live or await self._hub.open(code)
            version = live.version
            await self._carry_out(live)
        finally:
            self._running.discard(code)
        # A timer that rang meanwhile was ignored.
        if live.version != version:
            self._set_timer(live)

    async def _carry_out(self, live: Live[Table]) -> None:
        await self._attendance.settle(live)
        table = live.state
        task = clock.due(table)
        if task is None or task.at > time.time():
            return
        if task.what == "move":
            await self._move(live, table)
        elif task.what != "timeout" or await self._could_have_moved(table, task):
            await self._hub.change(live, lambda latest: if_still_due(latest, task), self_guarding=True)

    async def _move(self, live: Live[Table], table: Table) -> None:
        move = await self._thinking.move(table)

        def made(latest: Table) -> Table:
            wanted = latest.step == table.step and clock.mover(latest) and latest.room.present
            return playing.advance(latest, [move], time.time()) if wanted else latest

        await self._hub.change(live, made, self_guarding=True)

    async def _could_have_moved(self, table: Table, task: clock.Due) -> bool:
        """Whether the player's nodes outlived the clock, or everyone's if the player is on none.

        If one may have died, a sweep will tell, and the clock starts again.
        """
        await self._nodes.beat(task.at)
        nodes = table.room.people[task.seat].nodes or presence.nodes_named(table.room)
        return all(self._nodes.beats.get(node, 0.0) >= task.at - clock.GRACE_SECONDS for node in nodes)


def if_still_due(table: Table, task: clock.Due) -> Table:
    return clock.carry_out(table, task, time.time()) if clock.due(table) == task else table
