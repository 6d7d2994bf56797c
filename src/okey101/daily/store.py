"""Each day's deal, and each player's one try at it."""

from typing import NamedTuple

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    Index,
    Integer,
    Table,
    Text,
    delete,
    func,
    select,
    update,
)

from okey101.daily.messages import DailyTry, Unranked
from okey101.players.store.players import players
from okey101.results.store import hand_results
from okey101.storage.engine import insert
from okey101.storage.schema import metadata

deals = Table(
    "daily_deals",
    metadata,
    Column("day", Text, primary_key=True),
    Column("seed", Text, nullable=False),
    Column("closes_at", Double, nullable=False),
    Column("expert", Integer),
)

tries = Table(
    "daily_tries",
    metadata,
    Column("player", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("table", Text, nullable=False),
    Column("seen", Boolean, nullable=False),
    Column("score", Integer),
    Column("ended_at", Double),
    Index("daily_tries_day", "day"),
)
"""It has no column `code`, since a try must outlast its table. `keep_scores` fills the last two."""

_IS_ITS_HAND = (hand_results.c.code == tries.c.table) & (hand_results.c.person == tries.c.player)
_PLAYED = (
    select(
        tries.c.player,
        tries.c.day,
        tries.c.table,
        tries.c.seen,
        func.coalesce(tries.c.score, hand_results.c.score).label("score"),
        func.coalesce(tries.c.ended_at, hand_results.c.ended_at).label("ended_at"),
        deals.c.closes_at,
        deals.c.expert,
    )
    .join_from(tries, deals, deals.c.day == tries.c.day)
    .outerjoin(hand_results, _IS_ITS_HAND)
    .subquery()
)
_IN_TIME = _PLAYED.c.ended_at < _PLAYED.c.closes_at


class DayDeal(NamedTuple):
    day: str
    seed: str
    closes_at: float
    expert: int | None = None


def deal_of(connection: Connection, day: str) -> DayDeal | None:
    row = connection.execute(select(deals).filter_by(day=day)).first()
    return DayDeal(*row) if row else None


def add_deal(connection: Connection, deal: DayDeal) -> None:
    """If another node was first, its deal stays."""
    connection.execute(insert(connection, deals).on_conflict_do_nothing(), deal._asdict())


def save_expert(connection: Connection, day: str, score: int) -> None:
    connection.execute(update(deals).filter_by(day=day).values(expert=score))


def add_try(connection: Connection, player: str, day: str, code: str, seen: bool) -> None:
    connection.execute(tries.insert(), {"player": player, "day": day, "table": code, "seen": seen})


def table_of(connection: Connection, player: str, day: str) -> str | None:
    code: str | None = connection.scalar(select(tries.c.table).filter_by(player=player, day=day))
    return code


def find_try(connection: Connection, /, player: str, now: float, **wanted: str) -> DailyTry | None:
    """By its `day` or its `table`."""
    row = connection.execute(select(_PLAYED).filter_by(player=player, **wanted)).first()
    if row is None:
        return None
    is_late = (now if row.ended_at is None else row.ended_at) >= row.closes_at
    unranked: Unranked | None = "late" if is_late else "seen" if row.seen else None
    found = DailyTry(row.day, row.table, row.closes_at, unranked)
    if row.score is not None:
        found.score, found.expert = row.score, row.expert
        found.place, found.players = _place(connection, player, row.day, row.score)
    return found


def days_played(connection: Connection, player: str) -> set[str]:
    return set(connection.scalars(select(_PLAYED.c.day).where(_PLAYED.c.player == player, _IN_TIME)))


def keep_scores(connection: Connection) -> None:
    """Copy the scores out of the results, before `--keep-days` deletes those with their tables."""
    copied = {name: select(hand_results.c[name]).where(_IS_ITS_HAND) for name in ("score", "ended_at")}
    statement = update(tries).where(tries.c.score.is_(None), copied["score"].exists())
    connection.execute(statement.values({name: query.scalar_subquery() for name, query in copied.items()}))


def export(connection: Connection, player: str) -> list[dict[str, object]]:
    columns = (_PLAYED.c[name] for name in ("day", "table", "seen", "score", "ended_at"))
    query = select(*columns).where(_PLAYED.c.player == player).order_by(_PLAYED.c.day)
    return [dict(row) for row in connection.execute(query).mappings()]


def erase(connection: Connection, player: str) -> None:
    connection.execute(delete(tries).filter_by(player=player))


def _place(connection: Connection, player: str, day: str, score: int) -> tuple[int | None, int]:
    """The player's place, which equal scores share, and how many have one."""
    counts = select(
        func.count(),
        func.count().filter(_PLAYED.c.score < score),
        func.count().filter(_PLAYED.c.player == player),
    ).join_from(_PLAYED, players, players.c.id == _PLAYED.c.player)
    ranked = counts.where(_PLAYED.c.day == day, _IN_TIME, ~_PLAYED.c.seen, ~players.c.banned)
    everyone, better, own = connection.execute(ranked).one()
    return better + 1 if own else None, everyone
