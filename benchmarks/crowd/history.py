"""One player's latest matches as real tables, stored and rated by the server's own code."""

import time
from collections.abc import Callable, Sequence
from typing import Final

from sqlalchemy import Connection

from okey101.players.store.participants import FactStore
from okey101.ratings.store import rate_match
from okey101.results.store import ResultStore
from okey101.server.clock import Clock
from okey101.server.stored import Stored
from okey101.tables import playing, seating, seeds
from okey101.tables.commands import NewTable
from okey101.tables.kind import TABLE
from okey101.tables.settings import Settings
from okey101.tables.state import Seat, Table, with_room
from tests.ended_matches import played_out

ENDED, UNFINISHED = 12, 2
HANDS: Final = 3
_DAY = 24 * 3600

Versions = Sequence[Table]
"""A table when it was made, and after each hand."""


def play_history(player: str) -> list[Versions]:
    """A matched game a day, and then tables with bots that wait after their first hand."""
    settings, history = Settings(hands=HANDS), []
    for days_ago in range(ENDED, 0, -1):
        at, seats = time.time() - days_ago * _DAY, [Seat(person=player, name="Oyuncu"), None, None, None]
        table = seating.matched_table("", seats, settings, at)
        history.append(_played(table, HANDS, at))
    for _ in range(UNFINISHED):
        request = NewTable("Oyuncu", settings, bots=("greedy", "greedy", "greedy"))
        history.append(_played(seating.new_table("", player, request, time.time()), 1, time.time()))
    return history


def store_history(connection: Connection, history: Sequence[Versions]) -> None:
    tables = Stored(TABLE, FactStore(TABLE.name, ResultStore(Clock()), Clock()))
    for first, *later in history:
        code = tables.create(connection, _under_code(first))
        for table in later:
            tables.change(connection, code, _in_place(table))
        rate_match(connection, code)


def _played(table: Table, hands: int, at: float) -> Versions:
    versions = [table]
    for _ in range(hands):
        table = seeds.close_stage(seeds.begin(table, at), at)
        table = playing.advance(table, played_out(table.hand).board.moves, at)
        versions.append(table)
    return versions


def _under_code(table: Table) -> Callable[[str], Table]:
    return lambda code: with_room(table, code=code)


def _in_place(table: Table) -> Callable[[Table], Table]:
    return lambda old: with_room(table, code=old.room.code)
