"""A race between candidate turns: all are played out on the same deals, and losers drop out early."""

import time
from collections.abc import Sequence
from math import inf

import numpy as np

from okey101.bots.candidates import Candidate
from okey101.bots.simulator import Simulator, joined

_ROUNDS = 16
_FEWEST_DEALS = 4
_HEURISTIC_WORTH = 40
"""The heuristic's opinion weighs as much as this many deals."""
_SURE = 1.6
"""A candidate drops out when it is this many standard errors from being usefully better than the leader."""
_USEFUL = 0.5
_SURPRISE = 20_000
"""Added to the squared differences, since a few deals can miss a rare finish or a fine."""


def race(
    simulator: Simulator, field: Sequence[Candidate], rollouts: int, whole_turn: bool, until: float = inf
) -> Candidate:
    """The best of the field. Unless the `whole_turn` is wanted, it ends once the first move is settled.

    No round begins after `until`, which is by `time.monotonic`.
    """
    games, handicaps = joined(each.game for each in field), np.array([each.handicap for each in field])
    running, leader = np.arange(len(field)), int(handicaps.argmin())
    results, spent = np.empty((0, len(field))), 0
    for _ in range(_ROUNDS):
        is_settled = len({field[each].moves[: None if whole_turn else 1] for each in running}) == 1
        if is_settled or spent >= rollouts or time.monotonic() >= until:
            break
        more = max(rollouts // _ROUNDS // len(running), _FEWEST_DEALS)
        results = np.vstack([results, simulator.run(games[running], more)])
        deals, spent = len(results), spent + more * len(running)
        costs = (results.sum(axis=0) + _HEURISTIC_WORTH * handicaps[running]) / (deals + _HEURISTIC_WORTH)
        first = costs.argmin()
        squares = deals * (results - results[:, [first]]).var(axis=0) + _SURPRISE
        errors = np.sqrt(squares / deals / (deals + _HEURISTIC_WORTH))
        stays = costs - costs[first] + _USEFUL < _SURE * errors
        stays[first] = True
        leader, running, results = running[first], running[stays], results[:, stays]
    return field[leader]
