"""Steps a second of the environment, beside PettingZoo's gin rummy, under random masked actions."""

import json
import os
import time
from importlib import import_module
from importlib.metadata import version

import numpy as np
import typer

from okey101.env import env
from okey101.env.aec import Env

_ROUNDS = 10


def run(game: Env, steps: int, rng: np.random.Generator) -> tuple[int, int, float]:
    """Whole episodes until `steps` actions are made: the actions, the episodes and the CPU seconds."""
    made, episodes, began = 0, 0, time.process_time()
    while made < steps:
        game.reset(seed=int(rng.integers(1 << 31)))
        episodes += 1
        for _ in game.agent_iter():
            seen, _, ended, cut_off, _ = game.last()
            if seen is None or ended or cut_off:
                game.step(None)
                continue
            allowed = np.flatnonzero(seen["action_mask"])
            game.step(int(allowed[rng.integers(len(allowed))]))
            made += 1
    return made, episodes, time.process_time() - began


def main(steps: int = 30_000, seed: int = 0) -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    games: dict[str, Env] = {
        "okey": env(),
        "okey_kahvehane": env("kahvehane"),
        "gin_rummy": import_module("pettingzoo.classic.rlcard_envs.gin_rummy").env(),
    }
    rng = np.random.default_rng(seed)
    for game in games.values():  # Loads the compiled solver.
        run(game, 1000, rng)
    # The games take turns, so that a busy moment of the machine slows them alike.
    rounds = [[run(game, max(steps // _ROUNDS, 1), rng) for game in games.values()] for _ in range(_ROUNDS)]
    figures: dict[str, float] = {}
    for name, (made, episodes, seconds) in zip(games, np.sum(rounds, axis=0).tolist(), strict=True):
        figures[f"{name}_steps_per_s"] = round(made / seconds)
        figures[f"{name}_steps_per_episode"] = round(made / episodes, 1)
    figures["ratio"] = round(figures["okey_steps_per_s"] / figures["gin_rummy_steps_per_s"], 2)
    print(json.dumps(figures | {"pettingzoo": version("pettingzoo")}))


if __name__ == "__main__":
    typer.run(main)
