"""Points lost a hand, with a 95% interval that holds for few hands too."""

from collections.abc import Sequence
from math import sqrt

from okey101.progress.messages import Estimate

_Z95 = 1.96
_LEAST_BAD_HAND = 20.0
"""The next hand may always cost this much, however clean the others were."""


def estimate(losses: Sequence[float], shares: Sequence[float]) -> Estimate:
    """From each hand's loss and the share of it that counts: half a hand weighs half.

    Most hands cost little and a few cost much, so the usual `± 2 errors` is too narrow above. The sum is
    taken to be gamma distributed, and the upper end allows for one more hand as bad as the worst.

    >>> estimate([10.0, 5.0], [1.0, 0.5]).mean
    10.0
    """
    total, hands = sum(losses), sum(shares)
    mean = total / hands
    variance = sum((loss - mean * share) ** 2 for loss, share in zip(losses, shares, strict=True))
    # One hand shows no spread. For every bot a hand's deviation is about its mean, so that much is added.
    variance += (total / len(losses)) ** 2
    bad = max(*losses, _LEAST_BAD_HAND)
    low = _gamma_quantile(total, variance, -_Z95) if total else 0.0
    high = _gamma_quantile(total + bad, variance + bad**2, _Z95)
    return Estimate(round(mean, 1), round(low / hands, 1), round(high / hands, 1))


def _gamma_quantile(mean: float, variance: float, z: float) -> float:
    """By Wilson and Hilferty's approximation: the cube root is nearly normal."""
    spread = variance / mean**2 / 9
    return mean * max(0.0, 1 - spread + z * sqrt(spread)) ** 3
