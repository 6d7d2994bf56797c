"""The server's messages, decoded no further than needed: thousands of players share one process."""

from msgspec import Raw, Struct, json
from msgspec.structs import asdict

from okey101.rules.board import Board
from okey101.rules.tiles import Tile
from okey101.rules.view import View
from okey101.tables.messages import BoardView, ChatLine, DealView, Done, Refused, SeatView, Status, Welcome
from okey101.tables.settings import Settings


class Room(Struct):
    status: Status
    hand: int
    seats: tuple[SeatView | None, ...]
    deal: DealView | None
    chat: tuple[ChatLine, ...]


class Turn(Struct):
    on_turn: int
    move_count: int


class You(Struct):
    rack: Raw
    can: tuple[str, ...]


class State(Struct, tag="state"):
    version: int
    step: int
    board: Raw
    you: You | None
    room: Room | None = None


decode = json.Decoder(Welcome | State | Done | Refused).decode
turn_in = json.Decoder(Turn).decode
_board = json.Decoder(BoardView).decode
_rack = json.Decoder(tuple[Tile, ...]).decode


def view_in(state: State, seat: int, settings: Settings) -> View:
    """What a bot needs to choose this seat's move."""
    assert state.you
    fields = asdict(_board(state.board))
    del fields["move_count"]
    return View(seat, _rack(state.you.rack), Board(rules=settings.rules, teams=settings.teams, **fields))
