"""Whether one turn gives up points for a better chance of winning the match than another."""

from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from okey101.bots import winning
from okey101.bots.layouts import Moves
from okey101.bots.simulator import Simulator, joined

_Z95 = NormalDist().inv_cdf(0.975)
_LEAST_PRICE = 2.0
"""A turn that costs fewer points than this, beyond the noise, gives up nothing worth a word."""


class Estimate(NamedTuple):
    mean: float
    ci95: float
    """Half the width of its 95% interval."""

    @classmethod
    def of(cls, samples: winning.Floats) -> "Estimate":
        return cls(float(samples.mean()), _Z95 * float(samples.std()) / sqrt(len(samples)))

    @property
    def least(self) -> float:
        return self.mean - self.ci95


class TradeOff(NamedTuple):
    """One turn against another."""

    price: Estimate
    """The points that it costs."""
    chance: float
    """What it adds to the chance of first place."""
    gain: Estimate
    """How much better it is for the match, with both weighed as the expert weighs them."""

    @property
    def pays(self) -> bool:
        """Beyond the noise, it costs points and is still the better turn."""
        return self.price.least >= _LEAST_PRICE and self.gain.least > 0


class Trial:
    """Some turns from the simulator's view, played out on the same new deals of the hidden tiles."""

    def __init__(self, simulator: Simulator, turns: Iterable[Moves], deals: int) -> None:
        self._view, self._turns = simulator.view, list(dict.fromkeys(turns))
        games = joined(simulator.game_after(self._view, moves) for moves in self._turns)
        self._scores = simulator.scores(games, deals)

    def trade_off(self, turn: Moves, other: Moves) -> TradeOff:
        pair = self._scores[:, [self._turns.index(turn), self._turns.index(other)]]
        points, chances, costs = (
            each[:, 0] - each[:, 1]
            for each in (
                worth(self._view, pair) for worth in (winning.points, winning.chances, winning.costs)
            )
        )
        return TradeOff(Estimate.of(points), float(chances.mean()), Estimate.of(-costs))
