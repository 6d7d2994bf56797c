"""The rows that many ended matched games leave behind, inserted in bulk. Their tables cannot be opened."""

import random
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, Table

from benchmarks.crowd.history import ENDED, HANDS
from okey101.live.tokens import CODE_LENGTH, CODE_LETTERS, identify, new_player_id
from okey101.players.store.devices import devices
from okey101.players.store.participants import participants
from okey101.players.store.players import players
from okey101.ratings.store import rating_changes, ratings
from okey101.results.store import hand_results, match_results
from okey101.rules.options import DEFAULT
from okey101.rules.seats import SEATS
from okey101.storage import schema
from okey101.storage.engine import is_postgres
from okey101.tables.kind import TABLE

ROWS_A_MATCH = (HANDS + 1) * len(SEATS)
_NAME = b"Oyuncu"
_DAY = 24 * 3600
_OUTCOMES = "finished", "opened", "opened", "unopened"

Row = dict[str, Any]


class _Game(NamedTuple):
    code: str
    at: float
    people: Sequence[str]


def add_players(connection: Connection, ids: Sequence[str]) -> None:
    now = time.time()
    same = {"name": _NAME, "avatar": 1, "name_locked": False, "banned": False, "created_at": now}
    _insert(connection, players, (same | {"id": each, "seen_at": now} for each in ids))


def fill(connection: Connection, matches: int, people: int, regular: str = "", own_matches: int = 0) -> None:
    """A year of matches among so many new players. The `regular`'s own are spread among them."""
    ids, now = [new_player_id() for _ in range(people)], time.time()
    own, start = set(random.sample(range(matches), own_matches)), now - (365 + ENDED + 1) * _DAY
    games = []
    for number, code in enumerate(_codes(matches)):
        seated = random.sample(ids, len(SEATS))
        if number in own:
            seated[0] = regular
        games.append(_Game(code, start + 365 * _DAY * number / matches, seated))
    add_players(connection, ids)
    device = {"system": "", "added_at": now, "seen_at": now}
    _insert(connection, devices, (device | {"secret": identify(each), "player": each} for each in ids))
    _add_tables(connection, games)
    _add_results(connection, games)
    played = Counter(person for game in games for person in game.people)
    _insert(connection, ratings, (_rating(each, played[each]) for each in {*ids, *played}))


def _codes(count: int) -> set[str]:
    codes: set[str] = set()
    while len(codes) < count:
        codes.add("".join(random.choices(CODE_LETTERS, k=CODE_LENGTH)))
    return codes


def _rating(player: str, matches: int) -> Row:
    return {"player": player, "mu": random.gauss(0, 15), "sigma": 9, "matches": matches, "established": True}


def _add_tables(connection: Connection, games: Sequence[_Game]) -> None:
    firsts = [{"code": game.code, "version": 1, "written_at": game.at} for game in games]
    _insert(connection, schema.tables, (row | {"kind": TABLE.name, "listed": False} for row in firsts))
    _insert(connection, schema.events, firsts)
    _insert(connection, schema.snapshots, (row | {"body": b"{}"} for row in firsts))


def _add_results(connection: Connection, games: Sequence[_Game]) -> None:
    def seats(**same: object) -> Iterator[Row]:
        same |= {"source": "table", "teams": False, "played_by": "person", "name": _NAME}
        for code, at, people in games:
            for seat, person in enumerate(people):
                yield same | {"code": code, "seat": seat, "person": person, "ended_at": at}

    hands = (
        row | {"hand": hand, "outcome": random.choice(_OUTCOMES), "score": random.randint(-101, 202)}
        for row in seats(stand_in_turns=0, fines=0)
        for hand in range(1, HANDS + 1)
    )
    _insert(connection, hand_results, hands)
    ends = seats(hands=HANDS, rules=json.encode(DEFAULT).decode(), total=100, abandoned=False, rated=True)
    _insert(connection, match_results, (row | {"place": row["seat"] + 1} for row in ends))
    parts = seats(kind=TABLE.name, stage="finished", matched=True)
    _insert(connection, participants, (row | {"changed_at": row["ended_at"]} for row in parts))
    changes = seats(before=1500, after=1500)
    _insert(connection, rating_changes, (row | {"player": row["person"]} for row in changes))


def _insert(connection: Connection, table: Table, rows: Iterable[Row]) -> None:
    """Through the driver, for speed. A column that a row lacks is null."""
    names = table.c.keys()
    values = (tuple(map(row.get, names)) for row in rows)
    target = f"{table.name} ({', '.join(map(connection.dialect.identifier_preparer.quote, names))})"
    cursor: Any = connection.connection.cursor()
    if is_postgres(connection):
        with cursor.copy(f"COPY {target} FROM STDIN") as copy:
            for each in values:
                copy.write_row(each)
    else:
        cursor.executemany(f"INSERT INTO {target} VALUES ({', '.join('?' * len(names))})", values)
