"""The speed of the rollouts, beside the first release's, and of the networks' arithmetic. In CPU time."""

import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Annotated, Any

import typer

import okey101
from benchmarks.released import released, released_view
from okey101 import Bot, Hand, bots, make_bot, play, view
from okey101.bots.rollout.policy.network import UNITS, add_weighted
from okey101.bots.rollout.policy.state import MOST_FEATURES, Layer, Part, Sums
from okey101.rules.seats import SEATS
from okey101.solver.compiled import entry
from okey101.solver.records import Record, new_record

_DEALS_A_POSITION = 200
_WHOLE_HANDS = 2000
_LAYERS = 2_000_000


def positions(hand: Hand, players: list[Bot]) -> Iterator[Hand]:
    yield hand
    while not hand.board.over:
        hand = play(hand, players[hand.board.on_turn].move(view(hand, hand.board.on_turn)))
        yield hand


def _seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def _search_of(module: Callable[[str], ModuleType], seen: Any, seed: int) -> tuple[Any, Any]:
    """One version's simulator, and the games that its search would compare."""
    simulators, candidates = module(".bots.simulator"), module(".bots.candidates").candidates
    simulator = simulators.Simulator(seen, seed)
    return simulator, simulators.joined(each.game for each in candidates(simulator, seen))


def rollout_speed(hands: int, seed: int) -> dict[str, float]:
    """As the search runs them: the candidates of every real choice, on shared deals of the hidden tiles.

    `whole_hands` is the slowest case, a hand from its start on a deal of its own. The versions take turns.
    """
    released(".bots").warm_up_search()
    played: Counter[str] = Counter()
    seconds: dict[str, float] = dict.fromkeys(
        ("rollouts", "released_rollouts", "whole_hands", "released_whole_hands"), 0
    )
    for number in range(hands):
        for hand in list(positions(okey101.deal(seed + number), [make_bot("greedy")] * len(SEATS)))[:-1]:
            seen = view(hand, hand.board.on_turn)
            for version, (simulator, games) in {
                "": _search_of(partial(import_module, package="okey101"), seen, seed),
                "released_": _search_of(released, released_view(seen), seed),
            }.items():
                if len(games) > 1:
                    seconds[f"{version}rollouts"] += _seconds(
                        partial(simulator.run, games, _DEALS_A_POSITION)
                    )
                    played[f"{version}rollouts"] += len(games) * _DEALS_A_POSITION
                if not hand.board.moves:
                    seconds[f"{version}whole_hands"] += _seconds(
                        partial(simulator.run, games[:1], _WHOLE_HANDS)
                    )
                    played[f"{version}whole_hands"] += _WHOLE_HANDS
    speeds = {name: played[name] / seconds[name] for name in seconds}
    ratios = {
        f"{name}_ratio": round(speeds[name] / speeds[f"released_{name}"], 2)
        for name in ("rollouts", "whole_hands")
    }
    return {f"{name}_per_s": round(speed) for name, speed in speeds.items()} | ratios


class _Inputs(Record):
    weights: Layer
    by_unit: Annotated[list[Part], UNITS]
    features: Part
    count: int
    """Of the features. Numba vectorises a loop best when it does not know its length."""
    start: Sums
    sums: Sums


@entry
def _as_vectors(given: _Inputs, times: int) -> None:
    for number in range(times):
        given.features[0] = given.sums[number % UNITS] & 7
        add_weighted(given.sums, given.start, given.features, given.count // 2, given.weights)


@entry
def _as_loops(given: _Inputs, times: int) -> None:
    for number in range(times):
        given.features[0] = given.sums[number % UNITS] & 7
        for unit in range(UNITS):
            total = given.start[unit]
            for index in range(given.count):
                total += given.features[index] * given.by_unit[unit][index]
            given.sums[unit] = total


def layer_speed() -> dict[str, float]:
    """Whether the LLVM instructions of `policy/network.py` still earn their place."""
    given = new_record(_Inputs)
    given["count"] = MOST_FEATURES - MOST_FEATURES % 16  # The loops' best case.
    times = []
    for layer in (_as_vectors, _as_loops):
        layer(given, 1)
        times.append(_seconds(partial(layer, given, _LAYERS)) / _LAYERS * 1e9)
    return {
        "layer_ns": round(times[0]),
        "plain_layer_ns": round(times[1]),
        "layer_ratio": round(times[1] / times[0], 1),
    }


def main(hands: int = 20, seed: int = 2024) -> None:
    bots.warm_up_search()
    print(json.dumps(rollout_speed(hands, seed) | layer_speed()))


if __name__ == "__main__":
    typer.run(main)
