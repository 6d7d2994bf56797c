"""Gets bots' moves and players' aids from the workers. The busier the search is, the less it thinks."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import nullcontext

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


class Bots:
    def __init__(self, workers: Workers, background: Background) -> None:
        self._workers, self._background = workers, background
        self._seed = secrets.randbits(32)
        self.on_move: list[Callable[[str, float], None]] = []
        """Called with the bot's name and the seconds that its move took to come."""
        self._one_aid_at_a_time = asyncio.Lock()
        """Anyone can open tables and ask for aids. This way a bot's move waits behind one at most."""
        background.start(workers.quick.load(needs.solver))

    async def move(self, table: Table) -> Move:
        """The next move for the seat on turn, from that seat's view alone."""
        hand, mover = hand_in_play(table), clock.mover(table) or "safe"
        worker, load, effort = self._searcher() if mover == "expert" else self._without_search()
        began, seen = time.monotonic(), seat_view(table, hand.board.on_turn)
        move = await worker.call(computing.choose_move, seen, mover, self._seed, effort, needs=load)
        for listener in self.on_move:
            listener(mover, time.monotonic() - began)
        return move

    async def answer(self, table: Table, seat: int, ask: Ask) -> Answer:
        seen = view_for_aid(table, seat, ask)
        if ask.question != "hint":
            async with self._one_aid_at_a_time:
                return await self._workers.quick.call(computing.answer, seen, ask, needs=needs.solver)
        worker, load, effort = self._searcher()
        async with self._one_aid_at_a_time if worker is self._workers.quick else nullcontext():
            return await worker.call(computing.hint, seen, ask.id, self._seed, effort, needs=load)

    def _searcher(self) -> tuple[Worker, Load, float]:
        """Where the expert thinks, and how hard. While the search compiles or is swamped, it is `greedy`."""
        search = self._workers.search
        ready = needs.search in search.loaded
        if not ready and not search.queued:
            self._background.start(search.load(needs.search))
        if not ready or search.queued >= LONGEST_SEARCH_QUEUE:
            return self._without_search()
        return search, needs.search, 0.5**search.queued

    def _without_search(self) -> tuple[Worker, Load, float]:
        return self._workers.quick, needs.solver, 0.0
