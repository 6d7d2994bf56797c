"""Tables in mid-hand, written straight into a database that the release and today's code can both open.

The rest of each staged hand is known, so the players' process spends little on choosing moves.
"""

import random
import secrets
import time
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection

from okey101.live.tokens import new_code
from okey101.results.store import ResultStore
from okey101.rules.hand import Hand, play_all, start
from okey101.rules.moves import Move
from okey101.server.clock import Clock
from okey101.server.live import listing_of
from okey101.storage import journal
from okey101.tables.kind import TABLE
from okey101.tables.results import results_of
from okey101.tables.settings import Settings
from okey101.tables.state import Table, with_room
from tests.ended_matches import dealt, played_out
from tests.staged_tables import staged_table

_DIFFERENT_HANDS = 100
_EVENTS_A_MATCH = 500


class Staged(NamedTuple):
    code: str
    settings: Settings
    tokens: Sequence[str]
    moves: Sequence[Move]
    """Those that are left of the hand, as `greedy` plays it."""


def stage(connection: Connection, number: int) -> Staged:
    """The same number gives the same position. Every other table has a turn clock."""
    ended, settings = (
        _greedy_hand(number % _DIFFERENT_HANDS),
        Settings(hands=11, clock=60 if number % 2 else 0),
    )
    moves = ended.board.moves
    made = random.Random(number).randrange(len(moves) - 1)
    hand = play_all(start(ended.deal), moves[:made])
    # Today's `journal.create` writes columns that the release's schema lacks.
    add = connection.exec_driver_sql
    while True:
        table, tokens = staged_table(hand, "ABCD", settings, code := new_code(), time.time())
        if add("INSERT OR IGNORE INTO tables VALUES (?, ?, NULL, NULL, 0)", (code, TABLE.name)).rowcount:
            add("INSERT INTO events VALUES (?, 1, NULL, NULL)", (code,))
            add("INSERT INTO snapshots VALUES (?, 1, ?)", (code, TABLE.snapshot(table)))
            return Staged(code, settings, tokens, moves[made:])


def stage_ended(connection: Connection, number: int) -> str:
    """A table at which one person has played a hand against bots, with its results. For today's schema."""
    while True:
        table = with_room(_ended_table(number % _DIFFERENT_HANDS), code=(code := new_code()))
        if journal.create(connection, code, TABLE.name, TABLE.snapshot(table), listing_of(TABLE, table)):
            ResultStore(Clock()).save(connection, code, results_of(table))
            return code


def add_old_events(connection: Connection, count: int) -> None:
    """Rows like those of past matches, under codes of their own, among which the new ones then lie."""
    body = b'{"type":"moved","moves":[{"do":"discard","seat":1,"tile":"red5"}],"at":1790000000.123456}'
    for code in {new_code() for _ in range(count // _EVENTS_A_MATCH)}:
        rows = [(code, version, secrets.token_hex(14), body) for version in range(2, _EVENTS_A_MATCH + 2)]
        connection.exec_driver_sql("INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?)", rows)


@cache
def _ended_table(seed: int) -> Table:
    table: Table = staged_table(_greedy_hand(seed), settings=Settings(hands=1), now=time.time())[0]
    return table


@cache
def _greedy_hand(seed: int) -> Hand:
    hand: Hand = played_out(dealt(seed))
    return hand
