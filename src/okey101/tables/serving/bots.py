"""Gets bots' moves and players' aids from the workers. The busier the search is, the less it thinks."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import NamedTuple

from okey101.jobs import needs
from okey101.jobs.workers import Load, Worker, Workers
from okey101.rules.moves import Move
from okey101.server.background import Background
from okey101.tables import clock, computing
from okey101.tables.aids import view_for_aid
from okey101.tables.commands import Ask
from okey101.tables.messages import Answer
from okey101.tables.playing import hand_in_play
from okey101.tables.standings import seat_view
from okey101.tables.state import Table

LONGEST_SEARCH_QUEUE = 4


class _Plan(NamedTuple):
    """Who chooses a move, where, and how hard it thinks."""

    bot: str
    worker: Worker
    needs: Load
    effort: float = 0.0


class Bots:
    def __init__(self, workers: Workers, background: Background) -> None:
        self._workers, self._background = workers, background
        self._seed = secrets.randbits(32)
        self.on_move: list[Callable[[str, float], None]] = []
        """Called with the bot's name and the seconds that its move took to come."""
        self._one_aid_at_a_time = asyncio.Lock()
        """Anyone can open tables and ask for aids. This way a bot's move waits behind one at most."""
        self._is_loading = False
        self._can_share = True
        """Whether the quick worker can get the rollouts from the disk. It must never stop to compile."""
        background.start(workers.quick.load(needs.solver))

    async def move(self, table: Table) -> Move:
        """The next move for the seat on turn, from that seat's view alone."""
        hand, mover = hand_in_play(table), clock.mover(table) or "safe"
        plan = self._expert() if mover == "expert" else _Plan(mover, self._workers.quick, needs.solver)
        began, seen = time.monotonic(), seat_view(table, hand.board.on_turn)
        move = await plan.worker.call(
            computing.choose_move, seen, plan.bot, self._seed, plan.effort, needs=plan.needs
        )
        for listener in self.on_move:
            listener(mover, time.monotonic() - began)
        return move

    async def answer(self, table: Table, seat: int, ask: Ask) -> Answer:
        seen = view_for_aid(table, seat, ask)
        if ask.question != "hint":
            async with self._one_aid_at_a_time:
                return await self._workers.quick.call(computing.answer, seen, ask, needs=needs.solver)
        bot, worker, load, effort = self._expert()
        async with self._one_aid_at_a_time if worker is self._workers.quick else nullcontext():
            return await worker.call(computing.hint, seen, ask.id, bot, self._seed, effort, needs=load)

    def _expert(self) -> _Plan:
        """While the search is swamped it plays by its heuristic, and until that has loaded, as `greedy`."""
        search, quick = self._workers.search, self._workers.quick
        can_search, has_heuristic = needs.search in search.loaded, needs.search in quick.loaded
        if not self._is_loading and not (can_search and (has_heuristic or not self._can_share)):
            self._is_loading = True
            self._background.start(self._load())
        if can_search and search.queued < LONGEST_SEARCH_QUEUE:
            return _Plan("expert", search, needs.search, 0.5**search.queued)
        return _Plan("expert", quick, needs.search) if has_heuristic else _Plan("greedy", quick, needs.solver)

    async def _load(self) -> None:
        try:
            self._can_share = await self._workers.search.call(computing.search_is_on_disk, needs=needs.search)
            if self._can_share:
                await self._workers.quick.load(needs.search)
        finally:
            self._is_loading = False
