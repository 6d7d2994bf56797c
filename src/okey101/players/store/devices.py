"""Each device's secret, and the codes that add a device."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Double,
    Index,
    Table,
    Text,
    delete,
    or_,
    select,
    update,
)

from okey101.live.tokens import PLAYER_ID_LENGTH, identify, new_token
from okey101.players.commands import CodeKind
from okey101.players.messages import DeviceView, SignInCode
from okey101.players.player import Player, new_sign_in_code
from okey101.players.store.players import EVERY_PLAYER, edit, fetch, players
from okey101.rules.refusal import Refusal
from okey101.storage.engine import insert, upsert
from okey101.storage.schema import metadata

LINK_SECONDS = 600
MOST_DEVICES = 20

devices = Table(
    "devices",
    metadata,
    Column("secret", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("system", Text, nullable=False),
    Column("added_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Index("devices_player", "player"),
)

sign_in_codes = Table(
    "sign_in_codes",
    metadata,
    Column("secret", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("expires_at", Double),
    Column("made_by", Text, nullable=False),
    Column("attempt", Text),
    Column("device", Text),
    Index("sign_in_codes_player", "player"),
)
"""A used code has the `attempt` that used it and the `device` that it added, and soon expires."""

disconnects = Table(
    "disconnects",
    metadata,
    Column("device", Text, primary_key=True),
    Column("mark", Text, nullable=False),
    Column("asked_at", Double, nullable=False),
)
"""Devices whose open sockets every node must close. The `mark` is new each time, so each is done once."""

installation = Table(
    "installation", metadata, Column("name", Text, primary_key=True), Column("id", Text, nullable=False)
)


class Device(NamedTuple):
    secret: str
    """Its hash."""
    player: Player
    seen_at: float


def device_id(secret_hash: str) -> str:
    return secret_hash[:PLAYER_ID_LENGTH]


def installation_id(connection: Connection) -> str | None:
    found: str | None = connection.scalar(select(installation.c.id))
    return found


def find(connection: Connection, hashes: Sequence[str]) -> list[Device]:
    """Those that are signed in, in the same order."""
    query = EVERY_PLAYER.add_columns(devices.c.secret, devices.c.seen_at)
    query = query.join(devices, devices.c.player == players.c.id).where(devices.c.secret.in_(hashes))
    found = {
        row.secret: Device(row.secret, Player(*row[:-2]), row.seen_at) for row in connection.execute(query)
    }
    return [found[each] for each in hashes if each in found]


def of_player(connection: Connection, player: str, asking: str = "") -> list[DeviceView]:
    rows = connection.execute(select(devices).filter_by(player=player).order_by(devices.c.added_at))
    return [
        DeviceView(device_id(row.secret), row.system, row.added_at, row.seen_at, row.secret == asking)
        for row in rows
    ]


def add(connection: Connection, player: str, system: str, now: float) -> str:
    """Gives the secret. Past the limit, the devices that were seen longest ago are signed out."""
    secret = new_token()
    row = {"secret": identify(secret), "player": player, "system": system, "added_at": now, "seen_at": now}
    connection.execute(devices.insert(), row)
    own = select(devices.c.secret).filter_by(player=player).order_by(devices.c.seen_at.desc())
    _remove(connection, devices.c.secret.in_(own.offset(MOST_DEVICES)), now)
    first = {"name": "installation", "id": secrets.token_hex(4)}
    connection.execute(insert(connection, installation).on_conflict_do_nothing(), first)
    return secret


def note_seen(connection: Connection, device: Device, now: float) -> None:
    connection.execute(update(devices).filter_by(secret=device.secret).values(seen_at=now))
    edit(connection, device.player.id, seen_at=now)


def sign_out(connection: Connection, asking: Device, device: str, now: float) -> None:
    """It may be stolen, so links end with it, and so does its recovery code unless it signs itself out."""
    player, codes = asking.player.id, sign_in_codes.c
    _remove(connection, (devices.c.player == player) & devices.c.secret.startswith(device), now)
    unsafe = codes.made_by.startswith(device) & (codes.made_by != asking.secret)
    connection.execute(
        delete(sign_in_codes).where(codes.player == player, codes.expires_at.is_not(None) | unsafe)
    )


def disconnect(connection: Connection, player: str, now: float) -> None:
    """Have the player's sockets connect again, and so learn of a ban or a new name."""
    _disconnect(connection, connection.scalars(select(devices.c.secret).filter_by(player=player)).all(), now)


def to_disconnect(connection: Connection) -> dict[str, str]:
    """The mark of each device."""
    return dict(connection.execute(select(disconnects.c.device, disconnects.c.mark)).all())


def new_code(connection: Connection, asking: Device, kind: CodeKind, now: float) -> SignInCode:
    """It takes the place of the player's earlier code of its kind."""
    player = asking.player.id
    made = SignInCode(new_sign_in_code(), now + LINK_SECONDS if kind == "link" else None)
    connection.execute(delete(sign_in_codes).filter_by(player=player, kind=kind, attempt=None))
    row = {"secret": identify(made.code), "player": player, "kind": kind, "expires_at": made.expires}
    connection.execute(sign_in_codes.insert(), row | {"made_by": asking.secret})
    return made


def has_recovery_code(connection: Connection, player: str) -> bool:
    query = select(sign_in_codes.c.kind).filter_by(player=player, kind="recovery", attempt=None)
    return connection.scalar(query.limit(1)) is not None


def owner_of_code(connection: Connection, code: str, attempt: str, now: float) -> Player:
    query = EVERY_PLAYER.join(sign_in_codes, sign_in_codes.c.player == players.c.id)
    if found := fetch(connection, query.where(_is_usable(code, attempt, now))):
        return found[0]
    raise Refusal("wrong_code")


def use_code(connection: Connection, code: str, attempt: str, system: str, now: float) -> str:
    """Gives the secret of a new device. If the same attempt has added one before, that one is signed out."""
    taken = update(sign_in_codes).where(_is_usable(code, attempt, now)).values(attempt=identify(attempt))
    found = connection.execute(taken.returning(sign_in_codes.c.player, sign_in_codes.c.device)).first()
    if found is None:
        raise Refusal("wrong_code")
    _remove(connection, devices.c.secret == found.device, now)
    secret = add(connection, found.player, system, now)
    used = {"device": identify(secret)} | ({} if found.device else {"expires_at": now + LINK_SECONDS})
    connection.execute(update(sign_in_codes).filter_by(secret=identify(code)).values(used))
    return secret


def erase(connection: Connection, player: str, now: float) -> None:
    _remove(connection, devices.c.player == player, now)
    connection.execute(delete(sign_in_codes).filter_by(player=player))


def tidy(connection: Connection, now: float) -> None:
    connection.execute(delete(sign_in_codes).where(sign_in_codes.c.expires_at < now))
    connection.execute(delete(disconnects).where(disconnects.c.asked_at < now - LINK_SECONDS))


def _is_usable(code: str, attempt: str, now: float) -> ColumnElement[bool]:
    codes = sign_in_codes.c
    return (
        (codes.secret == identify(code))
        & or_(codes.expires_at.is_(None), codes.expires_at > now)
        & or_(codes.attempt.is_(None), codes.attempt == identify(attempt))
    )


def _remove(connection: Connection, which: ColumnElement[bool], now: float) -> None:
    _disconnect(
        connection, connection.scalars(delete(devices).where(which).returning(devices.c.secret)).all(), now
    )


def _disconnect(connection: Connection, hashes: Sequence[str], now: float) -> None:
    for each in hashes:
        connection.execute(
            upsert(connection, disconnects).values(device=each, mark=secrets.token_hex(4), asked_at=now)
        )
