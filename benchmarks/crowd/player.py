"""One person at a table, who gives seeds, plays as `greedy` does, and is always ready for the next hand."""

import asyncio
import secrets
from typing import TYPE_CHECKING

from benchmarks.crowd import wire
from benchmarks.crowd.link import Link, new_id
from okey101.bots import make_bot
from okey101.dealing.commitment import commitment
from okey101.live.messages import Done
from okey101.tables import commands

if TYPE_CHECKING:
    from benchmarks.crowd.match import Match

_GREEDY = make_bot("greedy")


class Player:
    def __init__(self, match: "Match", seat: int, token: str | None, key: str | None = None) -> None:
        self.match, self.seat = match, seat
        self.link = Link(token, match.crowd.changes, self._saw, key)
        self.state = wire.Seen()
        self._news = asyncio.Event()
        self._seed = ""
        self._told = 0
        """The latest version that the server has shown or acknowledged to this player."""
        self._answered: tuple[object, ...] = ()

    async def play(self) -> None:
        """Until the match is over, or a bot has the seat because its person came too late."""
        await self._news.wait()
        while self.state.room.status != "finished" and not self._is_replaced():
            self._news.clear()
            if self.state.you and self.state.you.can:
                await self._move()
            elif command := self._between_hands():
                await self._ask(command)
            else:
                await self._news.wait()

    def _is_replaced(self) -> bool:
        seat = self.state.room.seats[self.seat]
        return bool(seat and seat.bot)

    def _saw(self, news: wire.State | wire.Changes) -> None:
        if news.version < self._told:
            self.match.ledger.set_back += 1
        self._told = news.version
        self.state.update(news)
        self.match.saw(self)
        if news.room or (news.you and news.you.can):
            self._news.set()

    async def _ask(self, command: commands.Command) -> bool:
        reply = await self.link.ask(command)
        if isinstance(reply, Done):
            self._told = max(self._told, reply.version)
        elif reply.error not in ("stale", "seed_not_wanted"):
            raise RuntimeError(f"{command} was refused: {reply.message}")
        return isinstance(reply, Done)

    async def _move(self) -> None:
        match, step, hand = self.match, self.state.step, self.state.room.hand
        move = match.scripted(step) or _GREEDY.move(self.state.view(self.seat, match.settings))
        place = self.state.board["move_count"] if match.crowd.audited else 0
        await match.next_beat()
        if line := match.ledger.chat_line():
            await self._ask(commands.Chat(new_id(), line))
        match.sending(step, move)
        if await self._ask(commands.Play(new_id(), step, (move,))):
            match.ledger.moves[hand, place] = move
        # After a reconnect, the answer to a command can come ahead of the state that it made.
        while self.state.step == step:
            self._news.clear()
            await self._news.wait()

    def _between_hands(self) -> commands.Command | None:
        """The command that the table waits for from this player, each once."""
        room = self.state.room
        question = (
            room.status,
            room.hand,
            room.deal and room.deal.stage,
            self.state.you is None,
            all(room.seats),
        )
        if question == self._answered:
            return None
        self._answered = question
        match question:
            case "lobby", _, _, True, _:
                return commands.Sit(new_id(), self.seat, f"Oyuncu {self.seat}")
            case "lobby", _, _, _, True if self.seat == 0 and self.match.has_host:
                return commands.Start(new_id())
            case "dealing", _, "commit", _, _:
                self._seed = secrets.token_hex(32)
                return commands.CommitSeed(new_id(), room.hand, commitment(self._seed))
            case "dealing", _, "reveal", _, _ if self._seed:
                return commands.RevealSeed(new_id(), room.hand, self._seed)
            case "scored", _, _, _, _:
                return commands.Ready(new_id(), room.hand)
        return None
