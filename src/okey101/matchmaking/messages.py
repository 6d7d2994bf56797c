"""What the queue answers."""

from typing import Literal

from msgspec import Struct

from okey101.players.messages import PlayerView
from okey101.tables.settings import Settings

Offer = Literal["seat", "bots"]


class QueueCounts(Struct):
    """People whose pages are open now. Bots are never counted."""

    singles: int
    teams: int
    playing: int
    """At matched tables."""


class QueueView(Struct):
    """The answer to `GET /api/queue`."""

    counts: QueueCounts
    settings: Settings


class Ticket(Struct):
    """One player's place in the queue."""

    counts: QueueCounts
    table: str | None = None
    """The code of their table, once they have one."""
    waited: float = 0.0
    partner: PlayerView | None = None
    offers: tuple[Offer, ...] = ()
