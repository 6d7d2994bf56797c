"""Fits one topic's network to lessons: least squares, by Adam."""

from collections import deque
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from okey101.bots.rollout.policy.network import UNITS
from okey101.bots.rollout.policy.state import TOPICS
from okey101.bots.weights import Weights
from okey101.solver.records import names_of
from tools.training.lessons import Lessons

Floats = NDArray[np.float32]

_ROUNDS_KEPT = 8
_CHOICES_A_STEP = 256
_FEWEST_STEPS = 3000
_POINTS = 20
"""The scale of the scores, as the network sees them."""
_DECAY = 0.05
_RIDGE = 0.03
"""Keeps `_whitening` from blowing up features that hardly vary."""


class Batch(NamedTuple):
    shared: NDArray[np.uint8]
    """A row for each choice: the features of its situation and of its rack."""
    counts: NDArray[np.intp]
    """Of each choice's options."""
    features: NDArray[np.uint8]
    """This and the next two have a row for each option."""
    is_move: NDArray[np.bool_]
    scores: Floats


class Learner:
    def __init__(self, topic: str, rng: np.random.Generator) -> None:
        self._number, self._rng = list(TOPICS).index(topic), rng
        self._sizes = [len(names_of(group)) for group in TOPICS[topic]]
        inputs = sum(self._sizes)
        # The last row weighs the units. The others are for whitened features.
        self._weights = rng.normal(0, 0.05, (inputs + 1, UNITS)).astype(np.float32)
        self._speed, self._spread = np.zeros_like(self._weights), np.ones_like(self._weights)
        self._whiten: Floats | None = None
        self._rounds: deque[list[Batch]] = deque(maxlen=_ROUNDS_KEPT)

    def learn(self, lessons: Lessons, rate: float) -> None:
        """From these lessons and those of the last rounds."""
        self._rounds.append(self._batches(lessons))
        batches = [batch for batches in self._rounds for batch in batches]
        if not batches:
            return
        if self._whiten is None:
            self._whiten = _whitening(batches)
        steps = min(max(len(batches), _FEWEST_STEPS), 4 * len(batches))
        for step, index in enumerate(self._rng.integers(len(batches), size=steps)):
            self._step(self._slope(batches[index], self._whiten), rate * (1 - step / steps))

    def write_to(self, weights: Weights) -> None:
        """For features and costs in their own units."""
        if self._whiten is not None:
            parts = np.split(self._whiten @ self._weights[:-1], np.cumsum(self._sizes)[:-1])
            for layer, rows in zip(weights.inner[self._number], parts, strict=True):
                layer[: len(rows)] = rows
            weights.outer[self._number] = self._weights[-1] * _POINTS

    def _batches(self, lessons: Lessons) -> list[Batch]:
        """The topic's choices, shuffled."""
        all_counts = lessons.choices["options"].astype(np.intp)
        all_firsts = np.cumsum(all_counts) - all_counts
        order = self._rng.permutation(np.flatnonzero(lessons.choices["topic"] == self._number))
        situation, rack, option = self._sizes
        batches = []
        for start, end in pairwise([*range(0, len(order), _CHOICES_A_STEP), len(order)]):
            some = order[start:end]
            counts, asked = all_counts[some], lessons.choices.take(some)
            rows = np.repeat(all_firsts[some] - (np.cumsum(counts) - counts), counts) + np.arange(
                counts.sum()
            )
            tried = lessons.options.take(rows)
            shared = np.hstack([asked["situation"][:, :situation], asked["rack"][:, :rack]])
            features = tried["features"][:, :option].copy()
            batches.append(
                Batch(shared, counts, features, tried["is_pass"] == 0, tried["score"] / np.float32(_POINTS))
            )
        return batches

    def _slope(self, batch: Batch, whiten: Floats) -> Floats:
        shared, features = batch.shared.astype(np.float32), batch.features.astype(np.float32)
        firsts, split = np.cumsum(batch.counts) - batch.counts, shared.shape[1]
        inner, outer = whiten @ self._weights[:-1], self._weights[-1]
        units = np.repeat(shared @ inner[:split], batch.counts, axis=0) + features @ inner[split:]
        np.maximum(units, 0, out=units)
        errors = (units @ outer) * batch.is_move - batch.scores
        # Only the differences within a choice matter.
        errors -= np.repeat(np.add.reduceat(errors, firsts) / batch.counts, batch.counts)
        errors *= batch.is_move
        blame = (units > 0) * errors[:, None]
        of_inner = np.vstack([shared.T @ np.add.reduceat(blame, firsts), features.T @ blame]) * outer
        slope: Floats = np.vstack([whiten.T @ of_inner, errors @ units])
        return slope / np.float32(_CHOICES_A_STEP)

    def _step(self, slope: Floats, rate: float) -> None:
        self._speed += 0.1 * (slope - self._speed)
        self._spread += 0.02 * (slope**2 - self._spread)
        self._weights -= rate * (self._speed / np.sqrt(self._spread + 1e-8) + _DECAY * self._weights)


def _whitening(batches: list[Batch]) -> Floats:
    """A matrix that makes the features uncorrelated and of one scale.

    A rack before a move and after it look much alike, and Adam would be slow to learn the difference.
    """
    rows = np.vstack(
        [
            np.hstack([np.repeat(each.shared, each.counts, axis=0), each.features])[each.is_move]
            for each in batches[:200]
        ]
    ).astype(np.float64)
    scales = np.maximum(np.sqrt(np.square(rows).mean(axis=0)), 0.5)
    rows /= scales
    spreads, axes = np.linalg.eigh(rows.T @ rows / len(rows))
    return np.asarray((axes / np.sqrt(spreads + _RIDGE)) @ axes.T / scales[:, None], np.float32)
