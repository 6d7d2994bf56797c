"""What the end of a hand is worth to a seat."""

import numpy as np
from numpy.typing import NDArray

from okey101.rules.seats import SEATS, partner
from okey101.rules.view import View


def costs(view: View, scores: NDArray[np.int32]) -> NDArray[np.float64]:
    """In points, lower being better. The last axis of `scores` is the seat."""
    side = [seat in (view.seat, partner(view.seat, view.board.teams)) for seat in SEATS]
    return scores @ np.array(side, np.float64)
