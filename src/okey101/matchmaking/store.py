"""The queue in the database. Each change is one transaction, and no two run at once on any nodes.

The transaction that takes people off the queue also makes their table, so a crash can neither lose them nor
seat them twice.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import ceil

from msgspec.structs import replace
from sqlalchemy import Boolean, Column, Connection, Double, Table, Text, delete, func, select

from okey101.matchmaking.commands import Wait
from okey101.matchmaking.groups import Blocks, Unit, Waiter, fill_table, get_on, seat_order, units_of
from okey101.matchmaking.messages import QueueCounts, Ticket
from okey101.players.participants import UNFINISHED
from okey101.players.player import Player, made_up_name
from okey101.players.store import participants, players
from okey101.rules.refusal import Refusal
from okey101.server.stored import Stored
from okey101.storage import journal
from okey101.storage.engine import take_turn, upsert
from okey101.storage.schema import metadata
from okey101.tables import claims, seating, state
from okey101.tables.settings import Settings

PRESENT_SECONDS = 6.0
"""Someone who has not asked for this long is neither counted nor seated."""
BEAT_SECONDS = 2.0
"""Asking again sooner than this stores nothing."""
PLACE_KEPT_SECONDS = 600.0
"""How long a place in the queue is kept, as for someone who is sending the link to a friend."""
OFFER_SECONDS = 20.0
PENALTY_SECONDS = 300.0
"""The wait after abandoning a game."""
_MOST_CONSIDERED = 40
_TABLES_CONSIDERED = 10

waiting = Table(
    "waiting",
    metadata,
    Column("player", Text, primary_key=True),
    Column("teams", Boolean, nullable=False),
    Column("party", Text),
    Column("since", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
)


def counts(connection: Connection, now: float) -> QueueCounts:
    present = waiting.c.seen_at > now - PRESENT_SECONDS
    found = dict(
        connection.execute(
            select(waiting.c.teams, func.count()).where(present).group_by(waiting.c.teams)
        ).all()
    )
    return QueueCounts(
        found.get(False, 0), found.get(True, 0), participants.count_in_matched_games(connection)
    )


def leave(connection: Connection, player: str, now: float) -> Ticket:
    """It may be too late, and then the ticket has their table."""
    take_turn(connection, "queue")
    remove(connection, player)
    return Ticket(counts(connection, now), _table_of(connection, player))


def remove(connection: Connection, *people: str) -> None:
    connection.execute(delete(waiting).where(waiting.c.player.in_(people)))


def tidy(connection: Connection, now: float) -> None:
    connection.execute(delete(waiting).where(waiting.c.seen_at < now - PLACE_KEPT_SECONDS))


@dataclass(frozen=True)
class Request:
    """One player's question to the queue."""

    tables: Stored[state.Table]
    settings: Settings
    player: Player
    wish: Wait
    now: float

    def look(self, connection: Connection) -> Ticket | None:
        """The answer, or None if it takes `answer`."""
        row = connection.execute(select(waiting).filter_by(player=self.player.id)).first()
        is_fresh = row and abs(self.now - row.seen_at) < BEAT_SECONDS
        if (
            row
            and is_fresh
            and (row.teams, row.party, None) == (self.wish.teams, self.wish.party, self.wish.accept)
        ):
            return self._ticket(connection, row.since)
        code = _table_of(connection, self.player.id)
        return Ticket(counts(connection, self.now), code) if code else None

    def answer(self, connection: Connection) -> Ticket:
        take_turn(connection, "queue")
        if (code := _table_of(connection, self.player.id)) is None:
            self._check_penalty(connection)
            since = self._enter(connection)
            if (code := self._seat(connection, since)) is None:
                return self._ticket(connection, since)
        return Ticket(counts(connection, self.now), code)

    def _check_penalty(self, connection: Connection) -> None:
        for last in participants.parts_of(connection, [self.player.id], ["abandoned"], limit=1):
            if (left := last.changed_at + PENALTY_SECONDS - self.now) > 0:
                raise Refusal("queue_penalty", minutes=ceil(left / 60), seconds=ceil(left))

    def _enter(self, connection: Connection) -> float:
        """Gives the time since which they have waited."""
        player, wish, now = self.player, self.wish, self.now
        if not player.name:
            players.edit(connection, player.id, name=made_up_name(player))
        kept = waiting.c.seen_at > now - PLACE_KEPT_SECONDS
        others = select(func.count()).where(
            waiting.c.party == wish.party, waiting.c.player != player.id, kept
        )
        if wish.party and connection.execute(others).scalar_one() > 1:
            raise Refusal("party_is_full")
        same = {"player": player.id, "teams": wish.teams, "party": wish.party}
        since: float = connection.scalar(select(waiting.c.since).filter_by(**same).where(kept)) or now
        connection.execute(upsert(connection, waiting).values(since=since, seen_at=now, **same))
        return since

    def _seat(self, connection: Connection, since: float) -> str | None:
        """Four people come before any offer."""
        present = self._present(connection)
        (me,) = (each.player for each in present if each.player.id == self.player.id)
        units = units_of(present)
        own = next((unit for unit in units if me in unit), None)
        others = [unit for unit in units if unit != own][:_MOST_CONSIDERED]
        blocks = players.blocks_touching(connection, [each.id for unit in others for each in unit])
        if own and (four := fill_table([own], others, blocks)):
            return self._open_table(connection, four)
        if self.wish.accept is None:
            return None
        if own is None or self.now - since < OFFER_SECONDS:
            raise Refusal("not_offered_yet", seconds=round(OFFER_SECONDS))
        if self.wish.accept == "bots":
            return self._open_table(connection, [own])
        return self._take_seat(connection, me)

    def _present(self, connection: Connection) -> list[Waiter]:
        """Those who wait for the same kind of game."""
        query = players.EVERY_PLAYER.add_columns(waiting.c.party, waiting.c.since)
        query = query.join(waiting, waiting.c.player == players.players.c.id)
        wanted = waiting.c.teams == self.wish.teams, waiting.c.seen_at > self.now - PRESENT_SECONDS
        return [
            Waiter(Player(*row[:-2]), row.party, row.since)
            for row in connection.execute(query.where(*wanted))
        ]

    def _open_table(self, connection: Connection, units: list[Unit]) -> str:
        seats = [
            state.Seat(person=each.id, name=each.name, avatar=each.avatar) if each else None
            for each in seat_order(units)
        ]
        settings = replace(self.settings, teams=self.wish.teams)
        remove(connection, *(each.id for unit in units for each in unit))
        return self.tables.create(
            connection, lambda code: seating.matched_table(code, seats, settings, self.now)
        )

    def _take_seat(self, connection: Connection, me: Player) -> str:
        blocks = players.blocks_touching(connection, [me.id])

        def seated(table: state.Table) -> state.Table:
            if not self._suits(table.room, blocks):
                raise Refusal("no_seat_left")
            return claims.seat_from_queue(table, me.id, me.name, me.avatar, self.now)

        for code in self._running_tables(connection, blocks):
            with suppress(Refusal):
                self.tables.change(connection, code, seated)
                remove(connection, me.id)
                return code
        raise Refusal("no_seat_left")

    def _running_tables(self, connection: Connection, blocks: Blocks) -> Iterator[str]:
        """The public ones that have a bot's seat for this player."""
        for code in journal.listed(connection, self.tables.kind.name, _TABLES_CONSIDERED, begun=True):
            with suppress(Refusal):
                if self._suits(self.tables.read(connection, code)[0].room, blocks):
                    yield code

    def _suits(self, room: state.Room, blocks: Blocks) -> bool:
        people = {person for person, _ in room.names()}
        is_new_here = self.player.id not in (*people, *room.removed)
        same_game = room.settings.teams == self.wish.teams and not self.wish.party
        has_program = any(room.is_program(person) for person in people)
        return is_new_here and same_game and not has_program and get_on([self.player.id], people, blocks)

    def _ticket(self, connection: Connection, since: float) -> Ticket:
        ticket = Ticket(counts(connection, self.now), waited=self.now - since)
        if self.wish.party:
            party = (each.player for each in self._present(connection) if each.party == self.wish.party)
            ticket.partner = next((each.view() for each in party if each.id != self.player.id), None)
        if ticket.waited >= OFFER_SECONDS and (ticket.partner or not self.wish.party):
            blocks = players.blocks_touching(connection, [self.player.id])
            ticket.offers = ("seat", "bots") if any(self._running_tables(connection, blocks)) else ("bots",)
        return ticket


def _table_of(connection: Connection, player: str) -> str | None:
    """The unfinished match at which the queue has seated them."""
    parts = participants.parts_of(connection, [player], UNFINISHED, limit=1, matched=True)
    return parts[0].code if parts else None
