"""A table that the queue made. Its people come one by one, as each is told of it."""

import asyncio

from benchmarks.crowd.ledger import Ledger
from benchmarks.crowd.match import Crowd, Match
from benchmarks.crowd.player import Player
from okey101.tables.messages import Summary


class MatchedGame(Match):
    has_host = False

    def __init__(self, crowd: Crowd, table: Summary) -> None:
        bots = [seat.bot for seat in table.seats if seat and seat.bot and seat.bot != "program"]
        super().__init__(crowd, table.settings, bots, head_start=0)
        self.code, self.ledger = table.code, Ledger(chatty=False)
        self.people = [number for number, seat in enumerate(table.seats) if seat and not seat.bot]
        self._seen_to_end: set[int] = set()
        self._over = asyncio.Event()

    async def play(self) -> None:
        """Until all its people have seen the end."""
        await self._over.wait()

    async def join(self, seat: int, key: str) -> bool:
        """Play the seat to the end. False if a bot had got it first."""
        self.players.append(player := Player(self, seat, None, key))
        async with asyncio.TaskGroup() as group:
            link = group.create_task(player.link.keep_open(self.crowd.session, self.crowd.nodes, self.code))
            await player.play()
            link.cancel()
        self.people = [number for number, each in enumerate(player.state.room.seats) if each and not each.bot]
        self._seen_to_end.add(seat)
        if self._seen_to_end.issuperset(self.people):
            self._over.set()
        return seat in self.people
