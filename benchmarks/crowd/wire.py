"""The server's messages, decoded no further than needed: thousands of players share one process."""

from typing import Any

from msgspec import Raw, Struct, convert, json
from msgspec.structs import asdict

from okey101.live.messages import Done, Refused
from okey101.rules.board import Board
from okey101.rules.tiles import Tile
from okey101.rules.view import View
from okey101.tables.messages import BoardView, ChatLine, DealView, Status, Welcome
from okey101.tables.settings import Level, Settings


class Seat(Struct):
    """Only what the release sends too."""

    bot: Level | None


class Room(Struct):
    """In `changes`, what has not changed is left out."""

    status: Status | None = None
    hand: int = 0
    seats: tuple[Seat | None, ...] = ()
    deal: DealView | None = None
    chat: tuple[ChatLine, ...] = ()


class You(Struct, gc=False):
    rack: Raw
    can: tuple[str, ...]


class State(Struct, tag="state", gc=False):
    version: int
    step: int
    board: Raw
    you: You | None
    room: Room | None = None


class Changes(Struct, tag="changes", gc=False):
    version: int
    step: int
    board: Raw = Raw()
    you: You | None = None
    room: Room | None = None
    chat: tuple[ChatLine, ...] = ()


decode = json.Decoder(Welcome | State | Changes | Done | Refused).decode
_rack = json.Decoder(tuple[Tile, ...]).decode


class Seen:
    """The table as one player knows it. Nobody in the crowd leaves a seat, so nothing turns null."""

    def __init__(self) -> None:
        self.version = self.step = 0
        self.you: You | None = None
        self.room = Room()
        self._board: dict[str, Any] = {}
        self._unread: list[Raw] = []

    def update(self, news: State | Changes) -> None:
        self.version, self.step = news.version, news.step
        if isinstance(news, State):
            self.you, self.room, self._unread = news.you, news.room or self.room, [news.board]
            return
        self.you = news.you or self.you
        if news.board:
            self._unread.append(news.board)
        if news.room:
            changed = {key: value for key, value in asdict(news.room).items() if value}
            self.room = Room(**asdict(self.room) | changed)
        self.room.chat += news.chat

    @property
    def board(self) -> dict[str, Any]:
        for keys in self._unread:
            self._board |= json.decode(keys)
        self._unread.clear()
        return self._board

    def view(self, seat: int, settings: Settings) -> View:
        """What a bot needs to choose this seat's move."""
        assert self.you
        fields = asdict(convert(self.board, BoardView))
        del fields["move_count"]
        return View(seat, _rack(self.you.rack), Board(rules=settings.rules, teams=settings.teams, **fields))
