"""Trains a small policy by self-play with REINFORCE, in NumPy, and measures it against random play.

python examples/train.py
okey101 arena examples.train:Trained greedy
"""

import argparse
import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from okey101.env import ACTIONS, FIELDS, PolicyBot, env

Array = NDArray[Any]
Policy = Callable[[Array, Array], SupportsIndex]

FILE = "policy.npy"
BATCH = 20
LEARNING_RATE = 0.15

TILES = 53
VERBS = list(dict.fromkeys(name.split()[0] for name in ACTIONS))
VERB_OF = np.array([VERBS.index(name.split()[0]) for name in ACTIONS])
FEATURES = 9

# Among the 52 numbered tiles: which could share a run, and which a group.
COLOUR, NUMBER = np.divmod(np.arange(52), 13)
GAP = abs(NUMBER[:, None] - NUMBER)
RUN_MATES = (COLOUR[:, None] == COLOUR) & (GAP > 0) & (GAP <= 2)
GROUP_MATES = (COLOUR[:, None] != COLOUR) & (GAP == 0)


def features(observation: Array, actions: Array) -> Array:
    """A row for each action: a constant, and what is known of its tile. All tiles share their weights."""
    rack, loose, okey, fits = (observation[FIELDS[name]] for name in ("rack", "loose", "okey", "fits"))
    opened = observation[FIELDS["opened_melds"]][0] + observation[FIELDS["opened_pairs"]][0] > 0
    held, height = np.ceil(rack[:52]), (NUMBER - 6) / 6
    by_tile = np.zeros((FEATURES - 1, TILES))
    by_tile[:4] = rack == 1, loose > 0, okey, fits
    by_tile[4:, :52] = RUN_MATES @ held / 2, GROUP_MATES @ held / 2, height * opened, height * (not opened)
    # The first four verbs have an action for each tile.
    of_tile = by_tile.T[actions % TILES] * (actions < 4 * TILES)[:, None]
    return np.column_stack([np.ones(len(actions)), of_tile])


def best_action(weights: Array, observation: Array, mask: Array) -> int:
    actions = np.flatnonzero(mask)
    scores = (features(observation, actions) * weights[VERB_OF[actions]]).sum(axis=1)
    return int(actions[scores.argmax()])


def random_action(observation: Array, mask: Array) -> int:
    return int(random.choice(np.flatnonzero(mask).tolist()))


class Learner:
    """One seat in one hand. It samples its actions, and sums the gradients of their log-probabilities."""

    def __init__(self, weights: Array) -> None:
        self.weights, self.gradient = weights, np.zeros_like(weights)

    def __call__(self, observation: Array, mask: Array) -> int:
        actions = np.flatnonzero(mask)
        if len(actions) == 1:
            return int(actions[0])
        rows, verbs = features(observation, actions), VERB_OF[actions]
        scores = (rows * self.weights[verbs]).sum(axis=1)
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        (chosen,) = random.choices(range(len(actions)), chances.tolist())
        np.add.at(self.gradient, verbs, -chances[:, None] * rows)
        self.gradient[verbs[chosen]] += rows[chosen]
        return int(actions[chosen])


GAME = env()


def play(policies: Sequence[Policy], seed: int) -> Array:
    """One hand, with a policy in each seat. Gives the four rewards."""
    GAME.reset(seed=seed)
    rewards = np.zeros(4)
    for agent in GAME.agent_iter():
        seat = GAME.possible_agents.index(agent)
        seen, rewards[seat], ended, _, _ = GAME.last()
        assert seen is not None
        GAME.step(None if ended else policies[seat](seen["observation"], seen["action_mask"]))
    return rewards


def train(hands: int) -> Iterator[tuple[Array, float]]:
    """After each batch of hands: the weights, and the mean score."""
    weights = np.zeros((len(VERBS), FEATURES))
    squares = np.zeros_like(weights)
    for batch in range(1, hands // BATCH + 1):
        gradient, scores = np.zeros_like(weights), []
        for _ in range(BATCH // 2):
            # A deal is played twice, and each try is the other's baseline. That takes out the deal's luck.
            seed = random.getrandbits(64)
            first, second = ([Learner(weights) for _ in range(4)] for _ in range(2))
            rewards = play(first, seed), play(second, seed)
            for one, other, lead in zip(first, second, rewards[0] - rewards[1], strict=True):
                gradient += lead * (one.gradient - other.gradient)
            scores.append(-np.mean(rewards))
        squares = 0.95 * squares + 0.05 * gradient**2  # RMSProp.
        weights = weights + LEARNING_RATE * gradient / (np.sqrt(squares / (1 - 0.95**batch)) + 1e-8)
        yield weights, float(np.mean(scores))


def gain_over_random(policy: Policy, deals: int) -> tuple[float, float]:
    """The points a hand saved among three random players, on duplicate deals, and its 95% interval."""
    gains = []
    for deal in range(deals):
        seat, seed = deal % 4, random.getrandbits(64)
        policies = [policy if other == seat else random_action for other in range(4)]
        gains.append(play(policies, seed)[seat] - play([random_action] * 4, seed)[seat])
    return float(np.mean(gains)), float(1.96 * np.std(gains, ddof=1) / np.sqrt(deals))


class Trained(PolicyBot):
    """The saved policy, for `okey101 arena`."""

    def __init__(self) -> None:
        super().__init__(partial(best_action, np.load(FILE)))


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Train a policy by self-play, and save it as {FILE}.")
    parser.add_argument("--hands", type=int, default=3000, help="hands to train on")
    parser.add_argument("--deals", type=int, default=500, help="deals to measure on")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.hands < BATCH or args.deals < 2:
        parser.error(f"--hands must be at least {BATCH}, and --deals at least 2")
    random.seed(args.seed)
    scores = []
    for weights, score in train(args.hands):
        scores.append(score)
        if len(scores) % 10 == 0:
            print(f"{len(scores) * BATCH} hands: mean score {np.mean(scores[-10:]):.0f}", flush=True)
        np.save(FILE, weights)
    gain, interval = gain_over_random(Trained().policy, args.deals)
    print(f"Gain over random play: {gain:+.1f} ± {interval:.1f} points a hand, in {args.deals} deals")


if __name__ == "__main__":
    main()
