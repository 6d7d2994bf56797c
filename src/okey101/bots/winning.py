"""What the end of a hand is worth to a seat: its points, and late in a match its chance of first place.

Only arithmetic and square roots are used, which give the same bits on every machine and in the browser.
"""

from math import pi, sqrt

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from okey101.notation.so_far import MatchPosition
from okey101.rules.match import sides
from okey101.rules.seats import SEATS, partner
from okey101.rules.view import View

Floats = NDArray[np.float64]

LATE_HANDS = 2
"""The standings count in so many hands at the end of a match."""
MATCH_POINTS = 2_000
"""What first place is worth: a seat pays 20 points for one chance in a hundred, and no more."""

_SPREAD = {(False, False): 158, (False, True): 163, (True, False): 218, (True, True): 270}
"""The standard deviation of the gap between two sides' scores in one hand, by teams and stacked doubles.

Measured over 9,000 rollouts from the deal under each preset.
"""
_FAR_BEHIND, _WELL_AHEAD = 3.0, 0.5
"""The odds against first place, as a multiple of those with level totals."""


def plays_to_win(view: View) -> bool:
    """Whether `costs` differs from `points`."""
    return bool(view.standings) and view.hands_left < LATE_HANDS


def is_behind(view: View) -> bool:
    """Whether the seat plays to win, and ordinary hands will hardly do."""
    return plays_to_win(view) and _odds_before(view) >= _FAR_BEHIND * (len(view.standings) - 1)


def position(view: View) -> MatchPosition:
    """Of a seat that plays to win. It is `ahead` only with a lead worth guarding."""
    if is_behind(view):
        return "behind"
    leads = view.seat in view.standings[0].seats and view.standings[1].gap > 0
    return "ahead" if leads and _odds_before(view) <= _WELL_AHEAD * (len(view.standings) - 1) else "close"


def for_points(view: View) -> View:
    """The same view for a player who ignores the match."""
    return replace(view, standings=(), hands_left=0)


def costs(view: View, scores: NDArray[np.int32]) -> Floats:
    """In points, lower being better. The last axis of `scores` is the seat."""
    own = points(view, scores)
    if not plays_to_win(view):
        return own
    before = 1 / (1 + _odds_before(view))
    # A point also moves the chance. Dividing by its whole effect keeps a point costing about 1.
    effect = 1 + MATCH_POINTS * before * (1 - before) / _scale(view, view.hands_left + 1)
    # Sixteenths add up exactly, in whatever order.
    sixteenths: Floats = np.rint((own - MATCH_POINTS * (chances(view, scores) - before)) * (16 / effect))
    return sixteenths / 16


def points(view: View, scores: NDArray[np.int32]) -> Floats:
    """What the seat's side scores."""
    mate = partner(view.seat, view.board.teams)
    return _sum_of(scores, tuple(seat for seat in SEATS if seat in (view.seat, mate)))


def chances(view: View, scores: NDArray[np.int32]) -> Floats:
    """The side's chance of first place after these scores. Equal totals share it."""
    leads = _leads(view, scores)
    if view.hands_left:
        return 1 / (1 + _odds_against(leads, _scale(view, view.hands_left)))
    shared: Floats = (leads >= 0).all(axis=0) / (1 + (leads == 0).sum(axis=0))
    return shared


def _leads(view: View, scores: NDArray[np.int32]) -> Floats:
    """How far the side is ahead of each rival after these scores. The first axis is the rival."""
    before = {each.seats: each.total for each in view.standings}
    after = {side: _sum_of(scores, side) + before[side] for side in sides(view.board.teams)}
    own = after.pop(next(side for side in after if view.seat in side))
    return np.array([total - own for total in after.values()])


def _sum_of(scores: NDArray[np.int32], seats: tuple[int, ...]) -> Floats:
    total = scores[..., seats[0]].astype(np.float64)
    return total + scores[..., seats[1]] if len(seats) > 1 else total


def _odds_before(view: View) -> float:
    """Against first place, as this hand was dealt."""
    leads = _leads(view, np.zeros((1, len(SEATS)), np.int32))
    return float(_odds_against(leads, _scale(view, view.hands_left + 1))[0])


def _odds_against(leads: Floats, scale: float) -> Floats:
    """The sum over the rivals of about `exp(-lead / scale)`, with the longer tails that doubling gives."""
    eighth = leads / (8 * scale)
    odds = np.sqrt(1 + eighth * eighth) - eighth
    for _ in range(3):
        odds = odds * odds
    total: Floats = odds.sum(axis=0)
    return total


def _scale(view: View, hands: int) -> float:
    """Of the logistic distribution that has the spread of so many hands."""
    return _SPREAD[view.board.teams, view.board.rules.doubles_stack] * sqrt(3 * hands) / pi
