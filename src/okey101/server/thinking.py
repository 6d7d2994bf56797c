"""Gets bots' moves and players' aids from the workers. The busier the search is, the less it thinks."""

import secrets
import time
from collections.abc import Callable

from okey101.rules.hand import view
from okey101.rules.moves import Move
from okey101.rules.refusal import Refusal
from okey101.server import jobs
from okey101.server.background import Background
from okey101.server.workers import Worker, Workers
from okey101.tables import clock
from okey101.tables.commands import Ask
from okey101.tables.messages import Answer
from okey101.tables.playing import hand_in_play
from okey101.tables.state import Table

LONGEST_SEARCH_QUEUE = 4


class Thinking:
    def __init__(self, workers: Workers, background: Background) -> None:
        self._workers, self._background = workers, background
        self._seed = secrets.randbits(32)
        self.on_move: list[Callable[[str, float], None]] = []
        """Called with the bot's name and the seconds that its move took to come."""

    async def move(self, table: Table) -> Move:
        """The next move for the seat on turn, from that seat's view alone."""
        hand, mover = hand_in_play(table), clock.mover(table) or "safe"
        worker, effort = self._searcher() if mover == "expert" else (self._workers.quick, 0.0)
        began = time.monotonic()
        move = await worker.call(jobs.choose_move, view(hand, hand.board.on_turn), mover, self._seed, effort)
        for listener in self.on_move:
            listener(mover, time.monotonic() - began)
        return move

    async def answer(self, table: Table, seat: int, ask: Ask) -> Answer:
        if not table.room.settings.aids:
            raise Refusal("aids_are_off")
        seen = view(hand_in_play(table), seat)
        if ask.question != "hint":
            return await self._workers.quick.call(jobs.answer, seen, ask)
        if len(table.room.people) > 1:
            raise Refusal("no_hints_among_people")
        if seen.board.on_turn != seat:
            raise Refusal("not_your_turn")
        worker, effort = self._searcher()
        return await worker.call(jobs.hint, seen, ask.id, self._seed, effort)

    def _searcher(self) -> tuple[Worker, float]:
        """Where the expert thinks, and how hard. While the search compiles or is swamped, not at all."""
        search = self._workers.search
        if not search.warm and not search.queued:
            self._background.start(self._warm_up_search())
        if not search.warm or search.queued >= LONGEST_SEARCH_QUEUE:
            return self._workers.quick, 0.0
        return search, 0.5**search.queued

    async def _warm_up_search(self) -> None:
        await self._workers.search.call(jobs.warm_up_search)
        self._workers.search.warm = True
