"""How each player has arranged their rack."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, select

from okey101.storage.engine import built_once, upsert
from okey101.storage.schema import layouts

_save = built_once(lambda connection: upsert(connection, layouts))


class Layout(NamedTuple):
    code: str
    seat: int
    hand: int
    body: bytes


def save(connection: Connection, latest: Iterable[Layout]) -> None:
    connection.execute(_save(connection), [layout._asdict() for layout in sorted(latest)])


def find(connection: Connection, code: str, seat: int, hand: int) -> bytes | None:
    wanted = (layouts.c.code == code, layouts.c.seat == seat, layouts.c.hand == hand)
    body: bytes | None = connection.scalar(select(layouts.c.body).where(*wanted))
    return body
