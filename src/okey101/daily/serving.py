"""The daily deal on a server: picking it, seating a player at it, and who may see it."""

import asyncio
import secrets
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from okey101.daily import computing, days, store
from okey101.daily.deal import daily_table
from okey101.daily.messages import NewDaily
from okey101.daily.store import DayDeal
from okey101.jobs import needs, queue
from okey101.jobs.runner import JobKind, Save
from okey101.players.player import Player
from okey101.players.store import players
from okey101.rules.refusal import Refusal
from okey101.server.services import Services
from okey101.storage.engine import take_turn
from okey101.tables.policy import Practice
from okey101.tables.serving.tables import Tables
from okey101.tables.state import Seat

EXPERT_JOB = "daily_expert"
MOST_ATTEMPTS = 5
"""Then the job leaves the queue, until the next player is dealt that day's hand."""
CANDIDATES = 16
PICKING_SECONDS = 4.0
"""The day's first player waits no longer, even while the solver compiles. The best deal so far is taken."""


class DailyDeals:
    def __init__(self, services: Services, tables: Tables) -> None:
        self._services, self._database, self._tables = services, services.database, tables.hub.stored
        self._picking = asyncio.Lock()
        services.add_jobs(JobKind(EXPERT_JOB, self._play_as_expert, MOST_ATTEMPTS))
        tables.admit_others["daily"] = self._admit

    def today(self) -> str:
        return days.day_at(self._services.clock.now(), self._services.config.time_zone)

    async def seat(self, day: str, player: Player, wanted: NewDaily, others: Collection[str]) -> str:
        """Gives the code of the player's one table of this day. `others` share their browser."""
        deal, now = await self._deal_of(day), self._services.clock.now()
        sitter = Seat(person=player.id, name=player.name_at_table(wanted.name), avatar=player.avatar)

        def make_once(connection: Connection) -> str:
            take_turn(connection, f"daily {player.id}")
            if code := store.table_of(connection, player.id, day):
                return code
            # They may have erased themselves while the deal was picked.
            if (latest := players.find(connection, player.id)) is None or latest.banned:
                raise Refusal("no_player")
            code = self._tables.create(
                connection, lambda code: daily_table(code, day, deal.seed, sitter, wanted.pace, now)
            )
            seen = any(store.table_of(connection, other, day) for other in others)
            store.add_try(connection, player.id, day, code, seen)
            if deal.expert is None:
                queue.ask(connection, EXPERT_JOB, {day: now})
            return code

        return await self._database.write(make_once)

    async def _deal_of(self, day: str) -> DayDeal:
        """It is drawn when the day's first player asks, so until then there is nothing to work out."""
        async with self._picking:
            while (deal := await self._database.read(store.deal_of, day)) is None:
                closes_at = days.closes_at(day, self._services.config.time_zone)
                await self._database.write(store.add_deal, DayDeal(day, await self._pick(), closes_at))
        return deal

    async def _pick(self) -> str:
        """The bots' worker has the solver loaded. It gets one candidate at a time, so no bot waits long."""
        spreads = {secrets.token_hex(32): 0.0 for _ in range(CANDIDATES)}
        with suppress(TimeoutError, Refusal):
            async with asyncio.timeout(PICKING_SECONDS):
                for seed in spreads:
                    call = self._services.workers.quick.call
                    spreads[seed] = await call(computing.spread, seed, needs=needs.solver)
        return max(spreads, key=spreads.__getitem__)

    async def _play_as_expert(self, day: str) -> Save:
        deal = await self._database.read(store.deal_of, day)
        if deal is None or deal.expert is not None:
            return lambda _: None
        score = await self._services.workers.queue.call(computing.expert_score, deal.seed, needs=needs.search)
        return partial(store.save_expert, day=day, score=score)

    async def _admit(self, practice: Practice, player: Player | None) -> None:
        """Another's hand is for those who have finished their own, and for all once its day has closed."""
        day, now = practice.name, self._services.clock.now()
        deal = await self._database.read(store.deal_of, day)
        if deal and now >= deal.closes_at:
            return
        own = await self._database.read(store.find_try, player.id, now, day=day) if player else None
        if own is None or own.score is None:
            raise Refusal("daily_not_finished")
