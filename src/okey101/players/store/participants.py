"""Which tables and pads each person takes part in, and which tokens each player holds."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Boolean, Column, Connection, Double, Index, Table, Text, delete, func, select

from okey101.players.participants import Facts, Participant, Stage
from okey101.results.store import ResultStore
from okey101.server.clock import Clock
from okey101.storage.engine import insert, upsert
from okey101.storage.schema import metadata

participants = Table(
    "participants",
    metadata,
    Column("code", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("stage", Text, nullable=False),
    Column("matched", Boolean, nullable=False),
    Column("changed_at", Double, nullable=False),
    Index("participants_person", "person", "stage", "changed_at"),
    Index("participants_stage", "matched", "stage", "person"),
)

held_tokens = Table(
    "held_tokens",
    metadata,
    Column("player", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Index("held_tokens_person", "person"),
)
"""The hashes of the tokens that a player's browsers handed in. Whoever holds a token has its seats."""


class Part(NamedTuple):
    """One person's part in one table or pad."""

    code: str
    person: str
    kind: str
    stage: Stage
    matched: bool
    changed_at: float


class FactStore:
    """Stores the facts of the changes of one kind of live thing."""

    def __init__(self, kind: str, results: ResultStore, clock: Clock) -> None:
        self._kind, self._results, self._clock = kind, results, clock

    def __call__(self, connection: Connection, code: str, facts: Facts) -> None:
        if facts.participants:
            rows = _rows(code, self._kind, facts.participants, self._clock.now())
            connection.execute(upsert(connection, participants), rows)
        if facts.results:
            self._results.save(connection, code, facts.results)


def hold_token(connection: Connection, player: str, person: str) -> None:
    connection.execute(
        insert(connection, held_tokens).on_conflict_do_nothing(), {"player": player, "person": person}
    )


def add_if_missing(
    connection: Connection, code: str, kind: str, people: Sequence[Participant], at: float
) -> None:
    """For what was stored before participants were."""
    connection.execute(
        insert(connection, participants).on_conflict_do_nothing(), _rows(code, kind, people, at)
    )


def people_of(connection: Connection, player: str) -> list[str]:
    """Everyone that the player is at some table, their own id first."""
    return [player, *connection.scalars(select(held_tokens.c.person).filter_by(player=player))]


def holders_of(connection: Connection, person: str) -> list[str]:
    return list(connection.scalars(select(held_tokens.c.player).filter_by(person=person)))


def parts_of(
    connection: Connection,
    people: Collection[str],
    stages: Collection[Stage] | None = None,
    *,
    limit: int | None = None,
    skip: int = 0,
    **wanted: object,
) -> list[Part]:
    """The latest first. `wanted` are values of other columns."""
    query = select(participants).where(participants.c.person.in_(people)).filter_by(**wanted)
    if stages:
        query = query.where(participants.c.stage.in_(stages))
    query = query.order_by(participants.c.changed_at.desc(), participants.c.code).limit(limit).offset(skip)
    return [Part(*row) for row in connection.execute(query)]


def count_in_matched_games(connection: Connection) -> int:
    query = select(func.count()).select_from(participants).filter_by(matched=True, stage="playing")
    return connection.execute(query).scalar_one()


def forget_part(connection: Connection, part: Part) -> None:
    connection.execute(delete(participants).filter_by(code=part.code, person=part.person))


def give_up_token(connection: Connection, player: str, person: str) -> None:
    connection.execute(delete(held_tokens).filter_by(player=player, person=person))


def forget_tokens(connection: Connection, people: Collection[str]) -> None:
    connection.execute(delete(held_tokens).where(held_tokens.c.person.in_(people)))


def _rows(code: str, kind: str, people: Sequence[Participant], at: float) -> list[dict[str, object]]:
    shared = {"code": code, "kind": kind, "changed_at": at}
    return [shared | {"person": each.person, "stage": each.stage, "matched": each.matched} for each in people]
