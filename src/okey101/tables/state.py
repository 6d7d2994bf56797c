"""All there is to know about a table, secrets included. `Room` and its parts are stored as they are."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from okey101.notation.record import Record, Share
from okey101.rules.hand import Hand
from okey101.rules.scoring import Score
from okey101.rules.seats import put
from okey101.tables.messages import ChatLine, Status
from okey101.tables.policy import FRIENDS, Policy
from okey101.tables.settings import Level, Settings

CHAT_LINES_KEPT = 40


class Seat(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """A bot, or a person, who is known by the hash of their token."""

    bot: Level | None = None
    person: str | None = None
    name: str = ""
    nodes: tuple[str, ...] = ()
    """The server processes on which the person has a socket."""
    away_since: float | None = None
    timeouts: int = 0
    """In a row."""
    stand_in: bool = False
    ready: bool = False


class Dealing(Struct, frozen=True, gc=False):
    """The seeds of the latest deal, and how far their exchange has come."""

    stage: Literal["commit", "reveal", "dealt"]
    shares: tuple[Share, ...]
    dropped: tuple[int, ...] = ()
    seats: tuple[Seat, ...] = ()
    """Once dealt: who got each rack."""


class Room(Struct, frozen=True, kw_only=True, gc=False):
    """Everything but the hand in play. It changes seldom, so `is` tells whether it did."""

    code: str
    created: float
    settings: Settings
    seats: tuple[Seat | None, ...]
    host: int | None
    status: Status = "lobby"
    records: tuple[Record, ...] = ()
    dealing: Dealing | None = None
    chat: tuple[ChatLine, ...] = ()
    rematch: str | None = None
    policy: Policy = FRIENDS

    @property
    def people(self) -> dict[int, Seat]:
        return {number: seat for number, seat in enumerate(self.seats) if seat and seat.person}

    @property
    def present(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat and seat.nodes]

    @property
    def hand_number(self) -> int:
        return len(self.records) + (self.status in ("dealing", "playing"))

    def seat_of(self, person: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and seat.person == person:
                return number
        return None


class Table(Struct, frozen=True, gc=False):
    room: Room
    hand: Hand | None = None
    """The hand in play, or the one just ended."""
    step: int = 0
    waiting_since: float = 0.0
    """When the table began to wait: for this turn, for the seeds, or for the players to be ready."""
    moved_at: float = 0.0
    timed_out: bool = False
    """This turn's clock ran out, so the rest of the turn is made for the player."""
    automatic_turns: tuple[int, ...] = ()
    """This hand's turns in which a bot, a stand-in or a timeout made a move."""
    scores: tuple[Score, ...] = ()
    """Of the hand just ended."""


def with_room(table: Table, **changes: Any) -> Table:
    return replace(table, room=replace(table.room, **changes))


def with_seat(table: Table, number: int, **changes: Any) -> Table:
    """The table with fields of an occupied seat changed; the same table if they already were so."""
    seat = table.room.seats[number]
    assert seat is not None
    changed = replace(seat, **changes)
    return table if changed == seat else with_room(table, seats=put(table.room.seats, number, changed))


def with_chat(table: Table, line: ChatLine) -> Table:
    return with_room(table, chat=(*table.room.chat, line)[-CHAT_LINES_KEPT:])
