"""Fit the weights of the rollout heuristic by policy iteration: `python -m tools.tune_heuristic`.

A careful seat, or a team of two, plays against greedy ones. At each of its choices the hand is played on
once for every option, and the topic's network learns the differences between their scores.
"""

import argparse
import json
import random
from collections import deque
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from okey101 import PRESETS, View, bots, deal
from okey101.bots.rollout.dealing import deal_hidden
from okey101.bots.rollout.play import play_out
from okey101.bots.rollout.state import DISCARD_OPENED, FEATURES, TOPICS, UNITS
from okey101.bots.simulator import Simulator
from okey101.rules.seats import SEATS
from okey101.solver.compiled import Record, entry

WEIGHTS = Path(bots.__file__).with_name("weights.json")
_RULES = [PRESETS["default"]] * 8 + [PRESETS["kahvehane"], PRESETS["katlamali"]]
_TEAMS = 0.1
_HANDS_A_TABLE = 500
_ROUNDS_KEPT = 6
_CHOICES_A_STEP = 256
_FEWEST_STEPS = 400
_POINTS = 20
"""The scale of the scores, as the networks see them."""
_DECAY = 0.02

_ROW = np.dtype(
    [("topic", "i1"), ("option", "i1"), ("chosen", "i1"), ("score", "i2"), ("features", "i2", FEATURES)]
)
Floats = NDArray[np.float32]


@entry
def _observe(book: Record, sim: Record, games: Record, hands: int, rows: Record) -> tuple[int, int]:
    """Write a row for each option met. Gives how many there are, and the total of the hands' scores."""
    game, total, used = games[0], 0, 0
    for _ in range(hands):
        deal_hidden(book, sim, game)
        game.probe, first = 0, used
        score = play_out(book, sim, game)
        total += score
        for choice in range(sim.choices):
            note = sim.notes[choice]
            for option in range(min(note.options, len(rows) - used)):
                row = rows[used]
                row.topic, row.option, row.score = note.topic, option, score
                row.chosen = option == note.chosen
                declines = option == 1 and note.topic > DISCARD_OPENED
                for feature in range(FEATURES):
                    row.features[feature] = 0 if declines else note.features[option, feature]
                used += 1
        for index in range(first, used):
            game.probe, game.forced = game.probe + (rows[index].option == 0), rows[index].option
            if not rows[index].chosen:
                rows[index].score = play_out(book, sim, game)
    return used, total


def _play(rng: random.Random, weights: Floats, hands: int) -> tuple[NDArray[np.void], float]:
    found, total = [], 0
    rows = np.zeros(100 * _HANDS_A_TABLE, _ROW)
    for _ in range(hands // _HANDS_A_TABLE):
        board = deal(rng.getrandbits(64), rules=rng.choice(_RULES), teams=rng.random() < _TEAMS).board
        # With its own rack hidden too, the careful seat gets a new one in each deal.
        blind = View(rng.choice(SEATS), (), board)
        simulator = Simulator(blind, rng.getrandbits(64))
        simulator.sim["missing"], simulator.sim["weights"] = board.rack_sizes, weights
        used, points = _observe(simulator.book, simulator.sim, simulator.game(blind), _HANDS_A_TABLE, rows)
        found.append(rows[:used].copy())
        total += points
    return np.concatenate(found), total / hands


class _Learner:
    """One topic's network, trained by Adam on the latest rounds."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._weights = rng.normal(0, 0.1, (FEATURES + 1, UNITS)).astype(np.float32)
        self._speed, self._spread = np.zeros_like(self._weights), np.ones_like(self._weights)
        self._scales = np.ones(FEATURES, np.float32)
        self._rounds: deque[list[NDArray[np.void]]] = deque(maxlen=_ROUNDS_KEPT)

    @property
    def weights(self) -> Floats:
        """For features and costs in their own units."""
        return np.vstack([self._weights[:-1] / self._scales[:, None], self._weights[-1:] * _POINTS])

    def learn(self, rows: NDArray[np.void], rate: float) -> None:
        if not self._rounds and len(rows):
            self._scales = np.maximum(np.sqrt(np.square(rows["features"], dtype="f4").mean(axis=0)), 0.5)
        cuts = [*np.flatnonzero(rows["option"] == 0)[::_CHOICES_A_STEP], len(rows)]
        self._rounds.append([rows[first:end] for first, end in pairwise(cuts)])
        batches = [batch for batches in self._rounds for batch in batches]
        steps = min(max(len(batches) // 2, _FEWEST_STEPS), 4 * len(batches))
        for step, index in enumerate(self._rng.integers(max(len(batches), 1), size=steps)):
            self._step(self._slope(batches[index]), rate * (1 - step / steps))

    def _slope(self, rows: NDArray[np.void]) -> Floats:
        features, firsts = rows["features"] / self._scales, np.flatnonzero(rows["option"] == 0)
        units = np.maximum(features @ self._weights[:-1], 0)
        errors = units @ self._weights[-1] - rows["score"] / np.float32(_POINTS)
        # Only the differences within a choice matter.
        options = np.diff(firsts, append=len(rows))
        errors -= np.repeat(np.add.reduceat(errors, firsts) / options, options)
        inner = (features * errors[:, None]).T @ (units > 0) * self._weights[-1]
        slope: Floats = np.vstack([inner, errors @ units])
        return slope / np.float32(_CHOICES_A_STEP)

    def _step(self, slope: Floats, rate: float) -> None:
        self._speed += 0.1 * (slope - self._speed)
        self._spread += 0.02 * (slope**2 - self._spread)
        self._weights -= rate * (self._speed / np.sqrt(self._spread + 1e-8) + _DECAY * self._weights)


def tune(rounds: int, hands: int, seed: int, output: Path) -> None:
    rng = random.Random(f"tuning {seed}")
    learners = [_Learner(np.random.default_rng(rng.getrandbits(64))) for _ in TOPICS]
    for number in range(rounds):
        rows, mean = _play(rng, np.array([learner.weights for learner in learners]), hands)
        for topic, learner in enumerate(learners):
            learner.learn(rows[rows["topic"] == topic], rate=0.01 * (1 - number / rounds))
        _save(learners, output)
        print(f"round {number + 1}: the careful side wrote {mean:.2f} a hand", flush=True)


def _save(learners: list[_Learner], output: Path) -> None:
    lines = [
        f'"{topic}": ' + json.dumps(learner.weights.astype(float).round(4).tolist(), separators=(",", ":"))
        for topic, learner in zip(TOPICS, learners, strict=True)
    ]
    output.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=14)
    parser.add_argument("--hands", type=int, default=40_000, help="in each round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    tune(**vars(parser.parse_args()))
