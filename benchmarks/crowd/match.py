"""One table of the crowd, and what its players measure."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import aiohttp

from benchmarks.crowd.calls import call
from benchmarks.crowd.ledger import Ledger
from benchmarks.crowd.player import Player
from benchmarks.crowd.staging import Staged
from okey101.live.messages import Created
from okey101.rules.moves import Move
from okey101.tables.commands import NewTable, SetSeat
from okey101.tables.settings import Level, Settings

ROOM_FOR_A_CROWD = {"OKEY101_SOCKETS_PER_ADDRESS": "100000"}
_ARRIVING_AT_ONCE = 100


@dataclass
class Crowd:
    """What all the tables share."""

    session: aiohttp.ClientSession
    nodes: Sequence[str]
    seconds_a_move: float
    audited: bool = False
    """The players chat too, and keep a ledger of what was acknowledged."""
    changes: bool = True
    """They ask for changes in place of whole states, as the pages do."""
    under_way: asyncio.Event = field(default_factory=asyncio.Event)
    """Until this is set, tables wait where their head start has brought them."""
    moves: Counter[str] = field(default_factory=Counter)
    bot_waits: list[tuple[float, float]] = field(default_factory=list)
    """For each move of a bot, when someone first saw that it was next, and when that it was made."""


class Match:
    has_host = True

    def __init__(
        self,
        crowd: Crowd,
        settings: Settings,
        bots: Sequence[Level] = (),
        head_start: int = 1,
        staged: Staged | None = None,
    ) -> None:
        """The bots have the last seats. The first `head_start` moves are made without a pause."""
        self.crowd, self.settings, self.head_start = crowd, settings, head_start
        self._staged = staged
        self.people: Sequence[int] = range(4 - len(bots))
        self.ledger = Ledger(crowd.audited)
        self.players: list[Player] = []
        self.latencies: list[float] = []
        """From sending a move until the last person at the table has seen it."""
        self.code = ""
        self.step, self.stepped_at = 0, time.monotonic()
        self._bots, self._bot_is_next = bots, False
        self._phase = random.random()
        self._sent_step, self._sent_at = 0, 0.0
        self._unaware: set[Player] = set()

    async def play(self) -> None:
        tokens: Sequence[str | None]
        if self._staged:
            self.code, tokens = self._staged.code, self._staged.tokens
        else:
            created = await self._create()
            self.code, tokens = created.code, [created.token, None, None, None]
        self.players = [Player(self, seat, tokens[seat]) for seat in self.people]
        async with asyncio.TaskGroup() as group:
            where = self.crowd.session, self.crowd.nodes, self.code
            links = [group.create_task(player.link.keep_open(*where)) for player in self.players]
            for seat, level in enumerate(self._bots, len(self.people)):
                await self.players[0].link.ask(SetSeat(f"bot-{seat}", seat, level))
            await asyncio.gather(*(group.create_task(player.play()) for player in self.players))
            for link in links:
                link.cancel()

    def scripted(self, step: int) -> Move | None:
        """The move to make at this step, while the staged hand lasts."""
        moves = self._staged.moves if self._staged else ()
        return moves[step - 1] if step <= len(moves) else None

    async def next_beat(self) -> None:
        if self.head_start:
            self.head_start -= 1
            return
        await self.crowd.under_way.wait()
        if period := self.crowd.seconds_a_move:
            # The loop's timers can ring a little early, which must not make two moves of one beat.
            await asyncio.sleep((self._phase * period - time.monotonic() - 0.002) % period + 0.002)

    def sending(self, step: int, move: Move) -> None:
        self.crowd.moves[type(move).__name__.lower()] += 1
        self._note_latency()
        self._sent_step, self._sent_at, self._unaware = step, time.monotonic(), set(self.players)

    def saw(self, player: Player) -> None:
        state = player.state
        if state.step > self._sent_step and player in self._unaware:
            if len(self._unaware) == 1:
                self._note_latency()
            self._unaware.discard(player)
        if state.step > self.step:
            now = time.monotonic()
            if self._bot_is_next:
                self.crowd.bot_waits.append((self.stepped_at, now))
            self.step, self.stepped_at = state.step, now
            playing = bool(self._bots) and player.state.room.status == "playing"
            self._bot_is_next = playing and state.board["on_turn"] not in self.people

    def _note_latency(self) -> None:
        """A move that someone has still not seen when the next is sent counts with its wait so far."""
        if self._unaware:
            self.latencies.append(time.monotonic() - self._sent_at)

    async def _create(self) -> Created:
        body = NewTable("Oyuncu 0", self.settings)
        return await call(self.crowd.session, self.crowd.nodes, "/api/tables", Created, body)


@asynccontextmanager
async def playing(matches: Sequence[Match]) -> AsyncIterator[list[asyncio.Task[None]]]:
    """Entered once every table has had its head start. Those that are not over by the exit are abandoned."""
    async with asyncio.TaskGroup() as group:
        tasks: list[asyncio.Task[None]] = []
        while hurrying := sum(1 for match in matches if match.head_start):
            arriving = hurrying - (len(matches) - len(tasks))
            newcomers = matches[len(tasks) :][: _ARRIVING_AT_ONCE - arriving]
            tasks += [group.create_task(match.play()) for match in newcomers]
            await asyncio.sleep(0.05)
        for match in matches:
            match.crowd.under_way.set()
        await asyncio.sleep(2)
        yield tasks
        for task in tasks:
            task.cancel()
