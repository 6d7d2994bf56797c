"""A player's page, the leaderboard and the queue's counts, among few stored results and among many.

Two servers run at once, one on each database, and the measured player has the same history in both. Each
request goes to the one and then the other, in a random order. `page` is the player's six requests, one after
another. The `heavy` player is in the large database. Times are medians, in milliseconds.
"""

import json
import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from http.client import HTTPConnection
from statistics import median
from typing import Any

import typer
from sqlalchemy import Connection, func, select

from benchmarks.crowd.calls import signed
from benchmarks.crowd.filling import ROWS_A_MATCH, add_players, fill
from benchmarks.crowd.history import ENDED, HANDS, UNFINISHED, Versions, play_history, store_history
from benchmarks.crowd.measuring import note
from okey101.live.tokens import new_player_id
from okey101.players.store import devices
from okey101.profile.routes import PAGE_SIZE
from okey101.ratings.store import LEADERS
from okey101.results.store import hand_results, match_results
from okey101.storage.engine import is_postgres, open_engine
from okey101.storage.migrate import upgrade
from tests.databases import transaction
from tests.postgres import Postgres
from tests.servers import Server

PAGE = {
    "player": "/api/player",
    "figures": "/api/player/figures",
    "rating": "/api/player/rating",
    "unfinished": "/api/player/matches/unfinished",
    "past": "/api/player/matches/past",
    "pads": "/api/player/pads",
}
REQUESTS = PAGE | {"leaderboard": "/api/leaderboard", "queue": "/api/queue"}
_ROWS_A_PLAYER = 8
"""So that a thousand rows have enough players to fill the leaderboard."""
_PADS = 3
_WARM_UP_ROUNDS = 20

Histories = dict[str, list[Versions]]
"""By player."""


class Visitor:
    """One player, on one connection that stays open."""

    def __init__(self, server: Server, key: str) -> None:
        self._connection, self._headers = HTTPConnection("127.0.0.1", server.port, timeout=60), signed(key)
        self.seconds: defaultdict[str, list[float]] = defaultdict(list)
        self.answers: dict[str, Any] = {}
        for _ in range(_PADS):
            self._send("POST", "/api/pads", json.dumps({"names": list("ABCD")}))

    def time(self, name: str) -> None:
        began = time.perf_counter()
        answer = self._send("GET", REQUESTS[name])
        self.seconds[name].append(time.perf_counter() - began)
        self.answers[name] = json.loads(answer)

    def medians(self) -> dict[str, float]:
        page = [sum(each) for each in zip(*(self.seconds[name] for name in PAGE), strict=True)]
        timed = {"page": page, **self.seconds}
        return {name: round(median(each[_WARM_UP_ROUNDS:]) * 1000, 2) for name, each in timed.items()}

    def check_answers(self) -> None:
        """A list that is short would be cheap for the wrong reason."""
        answers = self.answers
        lists = answers["past"]["matches"], answers["unfinished"]["matches"], answers["pads"]["pads"]
        lengths = [len(each) for each in (*lists, answers["leaderboard"])]
        assert lengths == [PAGE_SIZE, UNFINISHED, _PADS, LEADERS], lengths

    def close(self) -> None:
        self._connection.close()

    def _send(self, method: str, path: str, body: str | None = None) -> bytes:
        self._connection.request(method, path, body, self._headers)
        response = self._connection.getresponse()
        answer = response.read()
        assert response.status < 300, answer
        return answer


def prepare(url: str, rows: int, histories: Histories, heavy: str = "", hands: int = 0) -> list[str]:
    """Fill the database, and give the key of each player who has a history."""
    with transaction(url) as connection:
        upgrade(connection)
    with transaction(url) as connection:
        connection.exec_driver_sql(
            "SET LOCAL idle_in_transaction_session_timeout = 0"
            if is_postgres(connection)
            else "PRAGMA cache_size = -500000"
        )
        add_players(connection, list(histories))
        matches = rows // ROWS_A_MATCH - ENDED * len(histories)
        fill(connection, matches, rows // _ROWS_A_PLAYER, heavy, max(0, hands // HANDS - ENDED))
        for history in histories.values():
            store_history(connection, history)
        keys = [devices.add(connection, player, "", time.time()) for player in histories]
    _settle(url)
    return keys


def _settle(url: str) -> None:
    """Do now what PostgreSQL would do by itself in the middle of the timing."""
    engine = open_engine(url)
    if is_postgres(engine):
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("SET lock_timeout = 0")
            connection.exec_driver_sql("VACUUM ANALYZE")
            connection.exec_driver_sql("CHECKPOINT")
    engine.dispose()


def _result_rows(connection: Connection) -> int:
    counts = (select(func.count()).select_from(table) for table in (hand_results, match_results))
    return sum(connection.execute(count).scalar_one() for count in counts)


def compare(
    folder: str, urls: Sequence[str], sizes: Sequence[int], hands: int, rounds: int
) -> dict[str, Any]:
    player, regular = new_player_id(), new_player_id()
    history = {player: play_history(player)}
    (small_key,) = prepare(urls[0], sizes[0], history)
    large_key, heavy_key = prepare(
        urls[1], sizes[1], history | {regular: play_history(regular)}, regular, hands
    )
    with (
        Server(folder, database=urls[0]) as few,
        Server(folder, database=urls[1]) as many,
        closing(Visitor(few, small_key)) as small,
        closing(Visitor(many, large_key)) as large,
        closing(Visitor(many, heavy_key)) as heavy,
    ):
        for _ in range(_WARM_UP_ROUNDS + rounds):
            for name in REQUESTS:
                for visitor in random.sample([small, large], 2):
                    visitor.time(name)
        # Apart, or the large server would always be the one that has just worked.
        for _ in range(_WARM_UP_ROUNDS + rounds // 4 + 1):
            for name in REQUESTS:
                heavy.time(name)
    for visitor in (small, large, heavy):
        visitor.check_answers()
    hands_of = [visitor.answers["figures"]["hands"] for visitor in (small, large, heavy)]
    assert hands_of[0] == hands_of[1]
    rows = []
    for url in urls:
        with transaction(url) as connection:
            rows.append(_result_rows(connection))
    among_few, among_many = small.medians(), large.medians()
    return {
        "result_rows": rows,
        "hands": hands_of[0],
        "small_ms": among_few,
        "large_ms": among_many,
        "ratio": {name: round(among_many[name] / among_few[name], 2) for name in among_few},
        "heavy_hands": hands_of[2],
        "heavy_ms": {name: ms for name, ms in heavy.medians().items() if name in ("page", *PAGE)},
    }


def main(small: int = 1000, large: int = 1_000_000, heavy_hands: int = 10_000, rounds: int = 200) -> None:
    """`small` and `large` count the rows of hand_results and match_results together."""
    measured = (small, large), heavy_hands, rounds
    with tempfile.TemporaryDirectory(prefix="okey101-players-") as folder:
        note("SQLite")
        sqlite = compare(folder, [f"sqlite:///{folder}/{name}.db" for name in ("small", "large")], *measured)
        note("PostgreSQL")
        with Postgres() as postgres:
            postgresql = compare(folder, [postgres.new_database(), postgres.new_database()], *measured)
    print(json.dumps({"sqlite": sqlite, "postgresql": postgresql}))


if __name__ == "__main__":
    typer.run(main)
