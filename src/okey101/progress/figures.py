"""From quick reviews to what the page shows. The bots' figures go through `points_lost` too."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, timedelta, tzinfo
from functools import cache
from pathlib import Path
from typing import get_args

from msgspec import Struct, json

from okey101.analysis.mistake_kinds import kind_of
from okey101.analysis.review_types import MistakeKind
from okey101.progress.estimates import estimate
from okey101.progress.messages import BotLost, Estimate, KindLost, PointsLost, Progress, WeekLost
from okey101.progress.quick_review import PlayedHand, QuickReview

LATEST_HANDS = 100
"""The headline and the kinds are of so many, so that they show how the player plays now."""
WEEKS_SHOWN = 12
WORTH_WORKING_ON = 1.0
BOTS_FILE = Path(__file__).with_name("bots.json")


class MeasuredBots(Struct, frozen=True):
    """What `python -m tools.bot_losses` writes to `BOTS_FILE`."""

    effort: float
    bots: tuple[BotLost, ...]


@cache
def measured_bots() -> MeasuredBots:
    return json.decode(BOTS_FILE.read_bytes(), type=MeasuredBots)


def progress_of(hands: Sequence[PlayedHand], zone: tzinfo | None) -> Progress:
    """`hands` have the latest first. Without a `zone`, weeks are those of the device's."""
    counted = [(hand.ended_at, hand.review) for hand in hands if hand.review and hand.review.share]
    own = points_lost([review for _, review in counted[:LATEST_HANDS]]) if counted else None
    waiting = sum(hand.review is None for hand in hands)
    return Progress(
        own=own,
        work_on=_dearest_kind(own) if own else None,
        weeks=_weeks(counted, zone),
        bots=measured_bots().bots,
        waiting=waiting,
        left_out=len(hands) - len(counted) - waiting,
    )


def points_lost(reviews: Sequence[QuickReview]) -> PointsLost:
    kinds = tuple(KindLost(kind, _lost(reviews, kind)) for kind in get_args(MistakeKind))
    return PointsLost(len(reviews), _lost(reviews), kinds)


def _lost(reviews: Sequence[QuickReview], kind: MistakeKind | None = None) -> Estimate:
    losses = [
        sum(each.loss for each in review.losses if kind is None or kind_of(each.reason) == kind)
        for review in reviews
    ]
    return estimate(losses, [review.share for review in reviews])


def _dearest_kind(own: PointsLost) -> MistakeKind | None:
    dearest = max((each for each in own.kinds if each.kind != "other"), key=lambda each: each.lost.mean)
    return dearest.kind if dearest.lost.mean >= WORTH_WORKING_ON else None


def _weeks(counted: Sequence[tuple[float, QuickReview]], zone: tzinfo | None) -> tuple[WeekLost, ...]:
    played: defaultdict[date, list[QuickReview]] = defaultdict(list)
    for at, review in counted:
        day = datetime.fromtimestamp(at, zone).date()
        played[day - timedelta(days=day.weekday())].append(review)
    if not played:
        return ()
    mondays = [max(played) - timedelta(weeks=back) for back in reversed(range(WEEKS_SHOWN))]
    first = min(monday for monday in mondays if monday in played)
    return tuple(
        WeekLost(monday.isoformat(), len(played[monday]), _lost(played[monday]) if played[monday] else None)
        for monday in mondays
        if monday >= first
    )
