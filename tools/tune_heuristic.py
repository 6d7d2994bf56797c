"""Fit the weights of the rollout heuristic by policy iteration: `python -m tools.tune_heuristic`.

One careful seat plays among three greedy ones. At each of its choices the hand is played on once for every
option, and least squares fits the differences in score to the differences in the options' features.
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from okey101 import PRESETS, bots, deal, view
from okey101.bots.rollout import state
from okey101.bots.rollout.dealing import deal_hidden
from okey101.bots.rollout.play import play_out
from okey101.bots.rollout.state import FEATURES
from okey101.bots.simulator import Games, Simulator, tuned_weights
from okey101.rules.seats import SEATS
from okey101.solver.compiled import Record, entry

WEIGHTS = Path(bots.__file__).with_name("weights.json")
_HANDS_A_TABLE = 500
_RULES = [PRESETS["default"]] * 5 + [PRESETS["kahvehane"]]
_RIDGE = 30
_KEPT = 0.6
"""The share of the earlier rounds' evidence that a round starts with."""
_MOST_OPTIONS = 22


@entry
def _observe(book: Record, sim: Record, games: Record, hands: int, rows: Record, sums: Record) -> int:
    """Add to the normal equations in `sums`, whose last column is the score. Gives the hands' total."""
    game, total = games[0], 0
    for _ in range(hands):
        deal_hidden(book, sim, game)
        game.probe = 0
        total += play_out(book, sim, game)
        for choice in range(sim.choices):
            topic, horizon, options = sim.topic[choice, 0], sim.topic[choice, 1], sim.topic[choice, 2]
            for option in range(options):
                game.probe, game.forced = choice + 1, option
                rows[option, FEATURES] = play_out(book, sim, game)
                for feature in range(FEATURES):
                    rows[option, feature] = sim.features[choice, option, feature]
            for column in range(FEATURES + 1):
                mean = 0.0
                for option in range(options):
                    mean += rows[option, column] / options
                for option in range(options):
                    rows[option, column] -= mean
            for option in range(options):
                for row in range(FEATURES):
                    for column in range(FEATURES + 1):
                        sums[topic, horizon, row, column] += rows[option, row] * rows[option, column]
            # The notes of the later choices were overwritten.
            game.probe = 0
            play_out(book, sim, game)
    return total


def _table(rng: random.Random, weights: NDArray[np.float32]) -> tuple[Simulator, Games]:
    """A hand's start at which the careful seat's own rack is hidden too, so that each deal is new."""
    hand = deal(rng.getrandbits(64), rules=rng.choice(_RULES))
    seen = view(hand, rng.choice(SEATS))
    blind = type(seen)(seen.seat, (), seen.board)
    simulator = Simulator(blind, rng.getrandbits(64))
    simulator.sim["missing"], simulator.sim["weights"] = hand.board.rack_sizes, weights
    return simulator, simulator.game(blind)


def tune(rounds: int, hands: int, seed: int) -> None:
    rng, weights = random.Random(f"tuning {seed}"), tuned_weights()
    sums = np.zeros((*weights.shape, FEATURES + 1))
    rows = np.zeros((_MOST_OPTIONS, FEATURES + 1))
    for number in range(1, rounds + 1):
        sums *= _KEPT
        tables, total = hands // _HANDS_A_TABLE, 0
        for _ in range(tables):
            simulator, games = _table(rng, weights)
            total += _observe(simulator.book, simulator.sim, games, _HANDS_A_TABLE, rows, sums)
        fitted = np.linalg.solve(sums[..., :-1] + _RIDGE * np.eye(FEATURES), sums[..., -1:])
        weights = fitted[..., 0].astype(np.float32)
        _save(weights)
        print(f"round {number}: the careful seat wrote {total / tables / _HANDS_A_TABLE:.2f}", flush=True)


def _save(weights: NDArray[np.float32]) -> None:
    topics = [
        f'  "{topic}": [\n' + ",\n".join(f"    {json.dumps(row)}" for row in rows) + "\n  ]"
        for topic, rows in zip(state.TOPICS, weights.astype(float).round(2).tolist(), strict=True)
    ]
    WEIGHTS.write_text("{\n" + ",\n".join(topics) + "\n}\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--hands", type=int, default=200_000, help="in each round")
    parser.add_argument("--seed", type=int, default=0)
    tune(**vars(parser.parse_args()))
