"""The game tables of one server, and what happens when something is due at one."""

from collections.abc import Awaitable, Callable
from functools import partial

from aiohttp import web

from okey101.live.kind import Due, if_still_due
from okey101.players.player import Player
from okey101.server.live import Live
from okey101.server.services import Services
from okey101.server.stored import Stored
from okey101.tables import clock, presence
from okey101.tables.kind import TABLE
from okey101.tables.policy import Practice
from okey101.tables.serving.attendance import Attendance
from okey101.tables.serving.bots import Bots
from okey101.tables.state import Table


class Tables:
    def __init__(self, services: Services, stored: Stored[Table]) -> None:
        self._nodes = services.nodes
        self.hub = services.add_kind(stored)
        self.attendance = Attendance(services, self.hub)
        self.bots = Bots(services.workers, services.background)
        self.admit_others: dict[str, Callable[[Practice, Player | None], Awaitable[None]]] = {}
        """By kind of practice: what lets others than its owner read a table's ended hand, or refuses."""
        services.scheduler.handlers[TABLE.name] = self._do_what_is_due

    async def _do_what_is_due(self, live: Live[Table]) -> None:
        await self.attendance.settle(live)
        table = live.state
        due = clock.due(table)
        if due is None or due.at > self.hub.clock.now():
            return
        if due.what == "move":
            move = await self.bots.move(table)
            await self.hub.change(live, partial(clock.move_if_wanted, table.step, move))
        elif due.what != "timeout" or await self._could_have_moved(table, due):
            await self.hub.change(live, partial(if_still_due, TABLE, due))

    async def _could_have_moved(self, table: Table, due: Due) -> bool:
        """Whether the player's nodes outlived the clock, or everyone's if the player is on none.

        If one may have died, a sweep will tell, and the clock starts again.
        """
        await self._nodes.beat(due.at)
        nodes = table.room.people[due.seat].nodes or presence.nodes_named(table.room)
        return all(self._nodes.beats.get(node, 0.0) >= due.at - clock.GRACE_SECONDS for node in nodes)


TABLES = web.AppKey("tables", Tables)
