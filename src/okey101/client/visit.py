"""A program's stay at a table, from its link to the end of the match."""

from contextlib import closing
from pathlib import Path
from typing import Protocol

from okey101.analysis.arena_bots import BotFactory
from okey101.client import seating
from okey101.client.address import Address
from okey101.client.link import Link
from okey101.client.playing import Player
from okey101.client.tokens import KeptToken
from okey101.tables.messages import RoomView


class Listener(Protocol):
    """Is told how the stay goes."""

    def promised(self, seat: int) -> None: ...
    def seated(self, room: RoomView, seat: int) -> None: ...
    def scored(self, room: RoomView, hand: int) -> None: ...
    def connection_changed(self, is_online: bool) -> None: ...
    def moved_late(self) -> None: ...


def play_match(
    address: Address, factory: BotFactory, name: str, seat: int | None, tokens: Path, listener: Listener
) -> tuple[RoomView, int]:
    """The finished table and the bot's seat. Otherwise a `Refusal` or `BotFailed`.

    A table that already has a rematch stands for that one.
    """
    while True:
        with (
            closing(KeptToken(tokens, address, name)) as kept,
            closing(Link(address, kept.token, listener.connection_changed)) as link,
        ):
            link.wait_for_state()
            try:
                if link.room.rematch is None:
                    seat = seating.ask_for_seat(link, name, seat)
                    kept.is_needed = True
                    _play(link, factory, seat, listener)
                    return link.room, seat
            finally:
                kept.is_needed &= link.room.status != "finished"
                seating.step_aside(link)
            address = address._replace(code=link.room.rematch)


def _play(link: Link, factory: BotFactory, seat: int, listener: Listener) -> None:
    if link.state.you is None:
        listener.promised(seat)
        seating.wait_for_seat(link, seat)
    listener.seated(link.room, seat)
    player = Player(link, factory, listener.moved_late)
    while link.room.status != "finished":
        known = len(link.room.sheet)
        player.play_hand()
        for hand in range(known + 1, len(link.room.sheet) + 1):
            listener.scored(link.room, hand)
