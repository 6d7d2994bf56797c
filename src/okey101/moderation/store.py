"""Reports in the database, and the operator's changes to players and tables."""

import secrets
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Column, Connection, Double, Table, Text, delete, or_, select

from okey101.live.names import looks
from okey101.moderation.evidence import Evidence
from okey101.players.player import Player
from okey101.players.store import devices, participants, players
from okey101.players.store.participants import Part
from okey101.results import store as results
from okey101.rules.refusal import Refusal
from okey101.server.stored import Stored
from okey101.storage.engine import insert
from okey101.storage.schema import UserText, metadata
from okey101.tables import state
from okey101.tables.renaming import renamed

reports = Table(
    "reports",
    metadata,
    Column("table", Text, primary_key=True),
    Column("reporter", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("reason", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("name", UserText, nullable=False),
    Column("chat", UserText, nullable=False),
    Column("made_at", Double, nullable=False),
)
"""It has no column `code`, since a report must outlast a lobby that expires."""


class Report(NamedTuple):
    table: str
    reporter: str
    person: str
    reason: str
    id: str
    name: str
    chat: str
    made_at: float


def add_report(
    connection: Connection, code: str, reporter: str, reason: str, found: Evidence, now: float
) -> None:
    """A second tap adds nothing. A token's hash is replaced by the player who holds it, if one does."""
    person = next(iter(participants.holders_of(connection, found.person)), found.person)
    report = Report(code, reporter, person, reason, secrets.token_hex(4), found.name, found.chat, now)
    connection.execute(insert(connection, reports).on_conflict_do_nothing(), report._asdict())


def list_reports(connection: Connection, /, **wanted: str) -> list[Report]:
    """The oldest first."""
    return [
        Report(*row)
        for row in connection.execute(select(reports).filter_by(**wanted).order_by(reports.c.made_at))
    ]


def dismiss(connection: Connection, report: str) -> None:
    if not connection.execute(delete(reports).filter_by(id=report)).rowcount:
        raise Refusal("no_such_report", name=report)


def delete_reports(connection: Connection, before: float) -> None:
    connection.execute(delete(reports).where(reports.c.made_at < before))


def erase_reports(connection: Connection, people: Collection[str]) -> None:
    connection.execute(
        delete(reports).where(or_(reports.c.reporter.in_(people), reports.c.person.in_(people)))
    )


def players_named(connection: Connection, name: str) -> list[Player]:
    """Those with this id, or with a name that looks as if it had this text in it."""
    everyone = players.fetch(connection, players.EVERY_PLAYER.order_by(players.players.c.seen_at.desc()))
    return [each for each in everyone if each.id == name or looks(name) in looks(each.name)]


def set_ban(connection: Connection, player: str, banned: bool, now: float) -> None:
    players.edit(connection, player, banned=banned)
    devices.disconnect(connection, player, now)


def set_name(connection: Connection, player: str, name: str, locked: bool, now: float) -> None:
    players.edit(connection, player, name=name, name_locked=locked)
    devices.disconnect(connection, player, now)


def rename_at(connection: Connection, tables: Stored[state.Table], part: Part, name: str) -> None:
    results.rename(connection, part.code, part.person, name, part.person)
    # A damaged table is shown to nobody.
    with suppress(Refusal):
        tables.change(connection, part.code, lambda table: renamed(table, part.person, name))
