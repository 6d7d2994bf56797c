"""Results in the database: a row for each seat of each hand, and of each match."""

from collections.abc import Callable
from typing import Any

from msgspec import json
from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    update,
)

from okey101.jobs import queue
from okey101.results.facts import Player, Results
from okey101.server.clock import Clock
from okey101.storage.direct import Direct
from okey101.storage.schema import UserText, metadata


def _shared_columns() -> list[Column[Any]]:
    return [
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("source", Text, nullable=False),
        Column("teams", Boolean, nullable=False),
        Column("ended_at", Double),
        # Null where a database of schema 1 did not tell who played.
        Column("played_by", Text),
        Column("person", Text),
        Column("name", UserText),
        Column("bot", Text),
    ]


hand_results = Table(
    "hand_results",
    metadata,
    Column("code", Text, primary_key=True),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    *_shared_columns(),
    Column("stand_in_turns", Integer),
    Column("outcome", Text),
    Column("fines", Integer),
    Column("score", Integer, nullable=False),
    Index("hand_results_person", "person"),
)
"""`outcome` is a `ScoreKind`. The `score` includes the `fines`."""

match_results = Table(
    "match_results",
    metadata,
    Column("code", Text, primary_key=True),
    *_shared_columns(),
    Column("hands", Integer, nullable=False),
    Column("rules", Text, nullable=False),
    Column("total", Integer, nullable=False),
    Column("place", Integer, nullable=False),
    Column("abandoned", Boolean),
    Column("rated", Boolean),
    Index("match_results_person", "person"),
)

_CODE = bindparam("code", type_=Text)
_ERASE_HANDS = Direct(
    lambda _: delete(hand_results).where(
        hand_results.c.code == _CODE, hand_results.c.hand >= bindparam("first")
    )
)
_ERASE_MATCH = Direct(lambda _: delete(match_results).where(match_results.c.code == _CODE))
_ADD_HAND = Direct(lambda _: hand_results.insert())
_ADD_MATCH = Direct(lambda _: match_results.insert())


class ResultStore:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.followers: dict[str, Callable[[Results], bool]] = {}
        """Kinds of job, each with the results that it wants. A change of those queues one, for their code."""

    def save(self, connection: Connection, code: str, results: Results) -> None:
        """For the transaction that stores the change which made these results."""
        _ERASE_HANDS.run(connection, [{"code": code, "first": results.first_hand}])
        _ERASE_MATCH.run(connection, [{"code": code}])
        _ADD_HAND.run(connection, _hand_rows(code, results))
        _ADD_MATCH.run(connection, _match_rows(code, results))
        for kind, wants in self.followers.items():
            if wants(results):
                queue.ask_again(connection, kind, code, self._clock.now())


def rename(connection: Connection, code: str, person: str, name: str, new_person: str) -> None:
    for table in (hand_results, match_results):
        own = update(table).filter_by(code=code, person=person)
        connection.execute(own.values(name=name, person=new_person))


def _hand_rows(code: str, results: Results) -> list[dict[str, object]]:
    return [
        _shared(code, results, seat, player, hand.ended_at)
        | {
            "hand": hand.number,
            "stand_in_turns": player.stand_in_turns,
            "outcome": score.kind,
            "fines": sum(fine.points for fine in score.fines),
            "score": score.total,
        }
        for hand in results.hands
        for seat, (player, score) in enumerate(zip(hand.players, hand.scores, strict=True))
    ]


def _match_rows(code: str, results: Results) -> list[dict[str, object]]:
    if (match := results.match) is None:
        return []
    rules = json.encode(results.rules).decode()
    return [
        _shared(code, results, seat, player, match.ended_at)
        | {"hands": match.hands, "rules": rules, "total": match.totals[seat], "place": match.places[seat]}
        | {"abandoned": seat in match.abandoned, "rated": seat in match.rated}
        for seat, player in enumerate(match.players)
    ]


def _shared(code: str, results: Results, seat: int, player: Player, at: float | None) -> dict[str, object]:
    return {
        "code": code,
        "seat": seat,
        "source": results.source,
        "teams": results.teams,
        "ended_at": at,
        "played_by": player.played_by,
        "person": player.person,
        "name": player.name.encode() if player.name else None,
        "bot": player.bot,
    }
