"""All there is to know about a table, secrets included. `Room` and its parts are stored as they are."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from okey101.notation.record import Record, Share
from okey101.results.facts import Player
from okey101.rules.fines import Fine
from okey101.rules.hand import Hand
from okey101.rules.scoring import Score
from okey101.rules.seats import put
from okey101.tables.commands import Phrase
from okey101.tables.messages import Status
from okey101.tables.policy import FRIENDS, Policy
from okey101.tables.settings import Level, Settings

CHAT_LINES_KEPT = 40
ERASED = "erased"
"""The person in the place of anyone who has erased themselves."""


class Seat(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """One of the server's bots, or a person or program, known by a player's id or by a token's hash."""

    bot: Level | None = None
    person: str | None = None
    name: str = ""
    avatar: int | None = None
    nodes: tuple[str, ...] = ()
    """The server processes on which the person has a socket."""
    away_since: float | None = None
    timeouts: int = 0
    """In a row."""
    stand_in: bool = False
    ready: bool = False
    """For the next hand. In a matched lobby: they have come, even if their link is cut just now."""
    gives_seeds: bool = False
    """Their client is known to answer, so a deal waits longer for it."""
    program: bool = False
    """It holds the seat as a person does, but is shown and counted as a bot."""


class Visitor(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """Someone who is in the lobby without a seat, or who waits for a bot's seat in a match."""

    person: str
    name: str = ""
    avatar: int | None = None
    nodes: tuple[str, ...] = ()
    claim: int | None = None
    """The seat that is theirs when this hand ends."""
    program: bool = False


class Lineup(Struct, frozen=True, gc=False):
    """Who played one ended hand."""

    players: tuple[Player, ...]
    automatic_turns: tuple[int, ...] = ()


class Line(Struct, frozen=True, gc=False):
    """Of chat."""

    number: int
    seat: int
    name: str
    text: str
    phrase: Phrase | None
    person: str | None = None
    to: int | None = None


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
    chat: tuple[Line, ...] = ()
    rematch: str | None = None
    is_rematch: bool = False
    policy: Policy = FRIENDS
    lineups: tuple[Lineup, ...] = ()
    """One for each record."""
    fines: tuple[tuple[Fine, ...], ...] = ()
    """Those of each record, which has only moves and totals."""
    visitors: tuple[Visitor, ...] = ()
    removed: tuple[str, ...] = ()
    """People who may not sit here again."""
    absent_host: str | None = None
    """Someone else is host only until this person is back."""
    on_hold: bool = False
    """Someone is back after a break, and nothing is played for the others until they come or are given up."""
    latecomers: tuple[str, ...] = ()
    """People to whom the queue gave a bot's seat. They are not rated, and may leave freely."""
    abandoned: tuple[int, ...] = ()
    closed: bool = False
    """It was ended before its last hand, so it has no winner."""
    hinted: tuple[tuple[int, int], ...] = ()
    """The hand and the turn of each hint that was asked for."""

    @property
    def people(self) -> dict[int, Seat]:
        """The seats that clients hold, programs included."""
        return {number: seat for number, seat in enumerate(self.seats) if seat and seat.person}

    @property
    def humans(self) -> dict[int, Seat]:
        return {number: seat for number, seat in self.people.items() if not seat.program}

    @property
    def present(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat and seat.nodes]

    @property
    def is_attended(self) -> bool:
        """Whether anyone is there to play for: a seated person, or one who is promised a seat.

        A program counts only where no human sits, or it would play on through their break.
        """
        there: list[Seat | Visitor] = [seat for seat in self.seats if seat and seat.nodes]
        there += [each for each in self.visitors if each.nodes and each.claim is not None]
        return any(not each.program or not self.humans for each in there)

    @property
    def is_running(self) -> bool:
        return self.status != "finished" and (self.policy.matched or self.is_attended)

    @property
    def hand_number(self) -> int:
        return len(self.records) + (self.status in ("dealing", "playing"))

    def seat_of(self, person: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and seat.person == person:
                return number
        return None

    def names(self) -> list[tuple[str, str]]:
        """Each person who sits here, is promised a seat or has played, with each name that they had."""
        everyone: list[Seat | Visitor | Player] = [
            *self.people.values(),
            *(each for each in self.visitors if each.claim is not None),
            *(self.dealing.seats if self.dealing else ()),
            *(player for lineup in self.lineups for player in lineup.players),
        ]
        return [(each.person, each.name) for each in everyone if each.person]

    def person_named(self, name: str) -> str | None:
        """Also someone who has only visited, or only left a line of chat."""
        passing: list[Visitor | Line] = [*self.visitors, *reversed(self.chat)]
        everyone = (*self.names(), *((each.person, each.name) for each in passing))
        return next((person for person, known in everyone if known == name and person != ERASED), None)

    def is_program(self, person: str) -> bool:
        """Whether they sit here, or are promised a seat, as a program."""
        return any(each and each.program and each.person == person for each in (*self.seats, *self.visitors))

    def claim_of(self, person: str) -> int | None:
        return next((each.claim for each in self.visitors if each.person == person), None)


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
    called_at: float | None = None
    """When the clock was called on this turn, at a table that has none."""


def with_room(table: Table, **changes: Any) -> Table:
    return replace(table, room=replace(table.room, **changes))


def with_seat(table: Table, number: int, **changes: Any) -> Table:
    """The table with fields of an occupied seat changed; the same table if they already were so."""
    seat = table.room.seats[number]
    assert seat is not None
    changed = replace(seat, **changes)
    return table if changed == seat else with_room(table, seats=put(table.room.seats, number, changed))


def with_chat(table: Table, line: Line) -> Table:
    return with_room(table, chat=(*table.room.chat, line)[-CHAT_LINES_KEPT:])
