"""How each player has arranged their rack. It is no part of the game, so it has no version."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Column, Connection, Integer, LargeBinary, Table, Text, select

from okey101.storage.direct import Direct
from okey101.storage.engine import upsert
from okey101.storage.schema import metadata

layouts = Table(
    "layouts",
    metadata,
    Column("code", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("hand", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

_save = Direct(lambda connection: upsert(connection, layouts))


class Layout(NamedTuple):
    code: str
    seat: int
    hand: int
    body: bytes


def save_layouts(connection: Connection, latest: Iterable[Layout]) -> None:
    _save.run(connection, [layout._asdict() for layout in sorted(latest)])


def find_layout(connection: Connection, code: str, seat: int, hand: int) -> bytes | None:
    body: bytes | None = connection.scalar(select(layouts.c.body).filter_by(code=code, seat=seat, hand=hand))
    return body
