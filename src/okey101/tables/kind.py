"""The game table as a live thing."""

from okey101.live.kind import Due, Kind, View
from okey101.players.participants import Facts
from okey101.tables import claims, clock, stored
from okey101.tables.apply import IDEMPOTENT, apply_command
from okey101.tables.commands import ClientMessage, Command
from okey101.tables.results import facts_of
from okey101.tables.state import Table
from okey101.tables.updates import PrivateChatMessages, TableMessages

LOBBY_SECONDS = 7 * 24 * 3600
"""How long a table that never starts is kept, and that of a lesson or a second try."""


class TableKind(Kind[Table]):
    name = "game"
    client_messages = ClientMessage

    def apply(self, state: Table, person: str, command: Command, now: float) -> Table:
        return apply_command(state, person, command, now)

    def view(self, state: Table, version: int) -> View[Table]:
        return (TableMessages if state.room.policy.chat == "open" else PrivateChatMessages)(state, version)

    def due(self, state: Table) -> Due | None:
        return clock.due(state)

    def carry_out(self, state: Table, due: Due, now: float) -> Table:
        return clock.carry_out(state, due, now)

    def belongs(self, state: Table, person: str) -> bool:
        return state.room.seat_of(person) is not None or state.room.claim_of(person) is not None

    def is_idempotent(self, command: Command) -> bool:
        return isinstance(command, IDEMPOTENT)

    def facts(self, old: Table | None, new: Table) -> Facts | None:
        return facts_of(old, new)

    def snapshot(self, state: Table) -> bytes:
        return stored.snapshot(state)

    def load(self, snapshot: bytes) -> Table:
        return stored.load(snapshot)

    def event(self, old: Table, new: Table) -> bytes | None:
        return stored.event(old, new)

    def replay(self, state: Table, event: bytes) -> Table:
        return stored.replay(state, event)

    def expires_at(self, state: Table) -> float | None:
        room = state.room
        is_idle_lobby = room.status == "lobby" and not room.policy.tournament
        never_began = is_idle_lobby or (room.closed and not room.records)
        return room.created + LOBBY_SECONDS if never_began or not room.policy.counts else None

    def is_listed(self, state: Table) -> bool:
        room = state.room
        if not room.settings.listed or not room.present or not room.is_attended:
            return False
        if room.status == "lobby":
            return None in room.seats and not room.policy.matched
        return bool(claims.open_seats(room))


TABLE = TableKind()
