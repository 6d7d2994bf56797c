"""The players themselves, and whom each has blocked."""

import secrets
from collections.abc import Collection

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    Executable,
    Index,
    Integer,
    Table,
    Text,
    delete,
    or_,
    select,
    update,
)

from okey101.live.tokens import new_player_id
from okey101.players.player import Player
from okey101.rules.refusal import Refusal
from okey101.storage.engine import insert
from okey101.storage.schema import UserText, metadata

MOST_BLOCKED = 500

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", UserText, nullable=False),
    Column("avatar", Integer, nullable=False),
    Column("name_locked", Boolean, nullable=False),
    Column("banned", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Index("players_seen_at", "seen_at"),
)

blocks = Table(
    "blocks",
    metadata,
    Column("player", Text, primary_key=True),
    Column("blocked", Text, primary_key=True),
    Index("blocks_blocked", "blocked"),
)

EVERY_PLAYER = select(*(players.c[name] for name in Player.__struct_fields__))


def fetch(connection: Connection, query: Executable) -> list[Player]:
    """Run a narrowed `EVERY_PLAYER`."""
    return [Player(*row) for row in connection.execute(query)]


def find(connection: Connection, player: str) -> Player | None:
    return next(iter(fetch(connection, EVERY_PLAYER.where(players.c.id == player))), None)


def create(connection: Connection, name: str, avatar: int | None, now: float) -> Player:
    player = Player(new_player_id(), name, secrets.randbelow(10_000) if avatar is None else avatar)
    row = {field: getattr(player, field) for field in Player.__struct_fields__}
    connection.execute(players.insert(), row | {"created_at": now, "seen_at": now})
    return player


def edit(connection: Connection, /, player: str, **changes: object) -> None:
    connection.execute(update(players).where(players.c.id == player).values(changes))


def unseen_since(connection: Connection, before: float) -> list[str]:
    """A batch of them. Those who are banned stay, or the ban would end."""
    query = select(players.c.id).where(players.c.seen_at < before, players.c.banned.is_(False))
    return list(connection.scalars(query.limit(100)))


def blocked_by(connection: Connection, player: str) -> list[Player]:
    query = EVERY_PLAYER.join(blocks, blocks.c.blocked == players.c.id).where(blocks.c.player == player)
    return fetch(connection, query.order_by(players.c.id))


def set_block(connection: Connection, player: str, other: str, blocked: bool) -> None:
    if not blocked:
        connection.execute(delete(blocks).filter_by(player=player, blocked=other))
        return
    if player == other or find(connection, other) is None:
        raise Refusal("no_such_player", name=other)
    connection.execute(
        insert(connection, blocks).on_conflict_do_nothing(), {"player": player, "blocked": other}
    )
    if len(blocked_by(connection, player)) > MOST_BLOCKED:
        raise Refusal("too_many_blocked", limit=MOST_BLOCKED)


def blocks_touching(connection: Connection, people: Collection[str]) -> set[frozenset[str]]:
    """Each pair with one of these people in it, of whom one has blocked the other."""
    query = select(blocks).where(or_(blocks.c.player.in_(people), blocks.c.blocked.in_(people)))
    return {frozenset(row) for row in connection.execute(query)}


def erase(connection: Connection, player: str) -> None:
    connection.execute(delete(players).where(players.c.id == player))
    connection.execute(delete(blocks).where(or_(blocks.c.player == player, blocks.c.blocked == player)))
