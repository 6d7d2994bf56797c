"""A player's progress as it is sent. Every figure is in points lost a hand."""

from msgspec import Struct

from okey101.analysis.review_types import MistakeKind
from okey101.tables.settings import Level


class Estimate(Struct, frozen=True):
    """With the ends of its 95% interval."""

    mean: float
    low: float
    high: float


class KindLost(Struct, frozen=True):
    kind: MistakeKind
    lost: Estimate


class PointsLost(Struct, frozen=True):
    hands: int
    lost: Estimate
    kinds: tuple[KindLost, ...]
    """Every kind. They add up to `lost`, since `other` also has the losses too small to be mistakes."""


class BotLost(Struct, frozen=True):
    level: Level
    figures: PointsLost


class WeekLost(Struct, frozen=True):
    monday: str
    """Such as `2026-12-28`."""
    hands: int
    lost: Estimate | None
    """Null without a hand."""


class Progress(Struct, frozen=True):
    own: PointsLost | None
    """Over the latest hands that count. Null until there is one."""
    work_on: MistakeKind | None
    weeks: tuple[WeekLost, ...]
    """The oldest first, up to the latest with a hand that counts."""
    bots: tuple[BotLost, ...]
    """The weakest first."""
    waiting: int
    """How many hands have yet to be reviewed."""
    left_out: int
    """In how many hands no turn counts."""
