"""Trains the heuristic's networks, and writes their weights."""

import os

# The work is spread over the cores by `train`. More threads in NumPy would slow it, and make its sums vary.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from pathlib import Path
from typing import Annotated

import typer

from okey101.bots import weights
from tools.training.rounds import train

_IN_THE_PACKAGE = Path(weights.__file__).with_name(weights.FILE)


def main(
    rounds: Annotated[int, typer.Option(min=1)] = 18,
    hands: Annotated[int, typer.Option(min=1, help="In each round")] = 240_000,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, help="Threads; by default one a core")] = None,
    output: Annotated[Path, typer.Option(help="Written at the end")] = _IN_THE_PACKAGE,
) -> None:
    output.touch()  # A path that cannot be written should fail now, and not at the end.
    train(rounds, hands, seed, jobs, output)


if __name__ == "__main__":
    typer.run(main)
