"""Players who queue, play their matched game and queue again: singles, teams alone, and pairs."""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import combinations
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from benchmarks.crowd.calls import call
from benchmarks.crowd.link import new_id
from benchmarks.crowd.match import Crowd
from benchmarks.crowd.matched import MatchedGame
from benchmarks.crowd.queue_audit import Experience, Seating
from okey101.matchmaking.commands import Wait
from okey101.matchmaking.messages import Ticket
from okey101.players.commands import Block, EditPlayer
from okey101.players.messages import Me
from okey101.profile.messages import OwnMatches

T = TypeVar("T")

SHORT_MATCHES = {"OKEY101_MATCH_HANDS": "1", "OKEY101_MATCH_CLOCK": "90"}
"""Many seatings and ratings fall among the kills, and no timeout moves for a player."""


@dataclass(frozen=True)
class Queuer:
    id: str
    key: str
    wish: Wait


class Queue:
    def __init__(self, crowd: Crowd, group: asyncio.TaskGroup) -> None:
        self.crowd, self._group = crowd, group
        self.experience = Experience()
        self.games: dict[str, MatchedGame] = {}
        self.tasks: list[asyncio.Task[None]] = []
        self.closing = False
        """Once set, nobody queues again, and those who are left over take bots."""
        self.waits: list[float] = []
        self.joins = self.seats_lost = 0
        self._queuers: dict[str, Queuer] = {}

    def start(self, queuer: Queuer) -> None:
        self._queuers[queuer.id] = queuer
        self.tasks.append(self._group.create_task(self._keep_playing(queuer)))

    def game_tasks(self) -> list[asyncio.Task[None]]:
        """One for each game so far, which is done when the game is over."""
        tasks = [self._group.create_task(game.play()) for game in self.games.values()]
        self.tasks += tasks
        return tasks

    async def sign_up(self, name: str, wish: Wait) -> Queuer:
        me = await self._call("/api/player", Me, EditPlayer(name, key=True))
        assert me.player and me.key
        return Queuer(me.player.id, me.key, wish)

    async def block(self, queuer: Queuer, other: Queuer) -> None:
        await self._call("/api/player/blocks", Me, Block(other.id), queuer.key)
        self.experience.blocks.add(frozenset((queuer.id, other.id)))

    async def _keep_playing(self, queuer: Queuer) -> None:
        while not self.closing:
            self.joins += 1
            self.experience.waiting.add(queuer.id)
            await asyncio.sleep(random.random())
            code = await self._wait_for_table(queuer)
            seated = await self._look_at(queuer, code)
            self.experience.waiting.remove(queuer.id)
            if seated and await self.games[code].join(seated.seats.index(queuer.id), queuer.key):
                self.experience.played.add((code, queuer.id))
            else:
                self.seats_lost += 1

    async def _wait_for_table(self, queuer: Queuer) -> str:
        wish, since = queuer.wish, time.monotonic()
        while not (ticket := await self._call("/api/queue", Ticket, wish, queuer.key)).table:
            # Bots for someone who could have had three people would hide a queue that seats nobody.
            takes_bots = self.closing and "bots" in ticket.offers and not self._could_be_seated(queuer)
            wish = replace(wish, accept="bots" if takes_bots else None)
            await asyncio.sleep(random.uniform(0.8, 1.2))
        self.waits.append(time.monotonic() - since)
        self.experience.told.append((ticket.table, queuer.id))
        return ticket.table

    async def _look_at(self, queuer: Queuer, code: str) -> Seating | None:
        """The table as the player's own list shows it. None if they have no seat there any more."""
        own = await self._call("/api/player/matches/unfinished", OwnMatches, key=queuer.key)
        tables = {each.table.code: each.table for each in own.matches if each.seat is not None}
        if code not in tables:
            return None
        if code not in self.games:
            self.games[code] = MatchedGame(self.crowd, tables[code])
        seats = tuple(seat.player if seat else None for seat in tables[code].seats)
        self.experience.seatings.append(
            seated := Seating(code, queuer.id, tables[code].created, seats, len(tables))
        )
        return seated

    def _could_be_seated(self, queuer: Queuer) -> bool:
        waiting = (self._queuers[each] for each in self.experience.waiting - {queuer.id})
        others = [each for each in waiting if each.wish.teams == queuer.wish.teams]
        return any(self._make_a_table([queuer, *three]) for three in combinations(others, 3))

    def _make_a_table(self, four: list[Queuer]) -> bool:
        parties = [each.wish.party for each in four if each.wish.party]
        pairs = (frozenset((one.id, other.id)) for one, other in combinations(four, 2))
        return all(parties.count(each) == 2 for each in parties) and self.experience.blocks.isdisjoint(pairs)

    async def _call(
        self, path: str, answer: type[T], body: Struct | None = None, key: str | None = None
    ) -> T:
        return await call(self.crowd.session, self.crowd.nodes, path, answer, body, key)


@asynccontextmanager
async def queueing(crowd: Crowd, players: int) -> AsyncIterator[Queue]:
    """Of each eight, four play singles, two teams alone, and two are a pair. Three of them block another."""
    async with asyncio.TaskGroup() as group:
        queue, queuers = Queue(crowd, group), list[Queuer]()
        for number in range(players):
            if number % 8 == 0:
                wishes = [Wait()] * 4 + [Wait(teams=True)] * 2 + [Wait(teams=True, party=new_id())] * 2
            queuers.append(await queue.sign_up(f"Oyuncu {number}", wishes[number % 8]))
        for first in range(0, players - 7, 8):
            for one, other in ((0, 1), (1, 0), (4, 6)):
                await queue.block(queuers[first + one], queuers[first + other])
        crowd.under_way.set()
        for queuer in queuers:
            queue.start(queuer)
        yield queue
        for task in queue.tasks:
            task.cancel()
