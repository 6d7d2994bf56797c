"""Teaches the heuristic what a search would choose, round after round.

In each round the heuristic plays new hands. At every choice the hand is played on once for each likely
option, which is the expert's search with a single deal. The networks then learn the differences between the
options' scores, over so many choices that the luck averages out, and the next round plays by them.
"""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from okey101.bots.rollout.policy.state import TOPICS
from okey101.bots.weights import blank_weights, networks_of, text_of
from tools.training.learner import Learner
from tools.training.lessons import HANDS_A_TABLE, Lessons, play_a_table

_RATE = 0.01
_GROWING_ROUNDS = 3
"""The first rounds play badly, so they are short: each has half the hands of the next."""


def train(rounds: int, hands: int, seed: int, jobs: int | None, output: Path) -> None:
    began, weights = time.monotonic(), blank_weights()
    learners = [Learner(topic, np.random.default_rng([seed, number])) for number, topic in enumerate(TOPICS)]
    # The kernels and NumPy release the interpreter's lock, so threads are enough.
    with ThreadPoolExecutor(jobs or os.cpu_count()) as pool:
        for number in range(rounds):
            tables = max((hands // HANDS_A_TABLE) >> max(_GROWING_ROUNDS - number, 0), 1)
            seeds = [f"training {seed} {number} {table}" for table in range(tables)]
            found, totals = zip(*pool.map(partial(play_a_table, networks_of(weights)), seeds), strict=True)
            lessons = Lessons(*map(np.concatenate, zip(*found, strict=True)))
            list(
                pool.map(
                    partial(Learner.learn, lessons=lessons, rate=_RATE * (1 - number / rounds)), learners
                )
            )
            for learner in learners:
                learner.write_to(weights)
            mean, minutes = sum(totals) / (tables * HANDS_A_TABLE), (time.monotonic() - began) / 60
            print(f"round {number + 1} of {rounds}: {mean:.1f} points a hand, {minutes:.1f} min", flush=True)
    # Only now, so that a training that is stopped leaves the old weights as they were.
    output.write_text(text_of(weights), encoding="utf-8")
