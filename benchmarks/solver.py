"""The solver on random 22-tile racks, against okey-solver-py on the first of the same racks.

`value` is the exact value as compiled code gets it, from a rack's bit masks. `value_call` is the same asked
for by Python, one rack a call. `melds` is the public `okey101.solve`, from tile names to a `Solution`.
Each time is the least of a few passes over all the racks, so that other work on the machine counts little.
"""

import json
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import okey_solver
import typer

import okey101
from okey101.rules.tiles import FACE, FAKE, Tile, okey_of
from okey101.solver.compiled import Record, entry, new_record
from okey101.solver.masks import masks_of
from okey101.solver.runs import book_of_runs
from okey101.solver.value import WORK, choose_melds

_PASSES = 5


@entry
def _sum_of_values(book: Record, work: Record, racks: Record) -> int:
    values = 0
    for row in range(len(racks)):
        values += choose_melds(book, work, racks[row, 0], racks[row, 1], racks[row, 2])[0]
    return values


def microseconds(
    calls: Sequence[Callable[[], object]],
    passes: int = _PASSES,
    clock: Callable[[], int] = time.perf_counter_ns,
) -> Any:
    times = np.zeros((passes, len(calls)))
    for row in times:
        for index, call in enumerate(calls):
            began = clock()
            call()
            row[index] = clock() - began
    return times.min(axis=0) / 1000


def baseline_call(rack: Sequence[Tile], indicator: Tile) -> Callable[[], object]:
    def face(tile: Tile) -> dict[str, Any]:
        colour, number = ("joker", 0) if tile == FAKE else FACE[tile]
        return {"color": okey_solver.TileColor(colour.upper()), "value": number}

    tiles = [okey_solver.Tile(id=str(index), **face(tile)) for index, tile in enumerate(rack)]
    okey = okey_solver.OkeyMeta(**face(okey_of(indicator)))
    return partial(okey_solver.create_okey_101_solver().find_best_arrangement, tiles, okey)


def main(racks: int = 20_000, baseline_racks: int = 1000) -> None:
    deals = [okey101.deal(seed, dealer=3).deal for seed in range(racks)]
    dealt = [(deal.racks[0], deal.indicator) for deal in deals]
    masks = [masks_of(rack, okey_of(indicator)) for rack, indicator in dealt]
    book, work = book_of_runs(wrap=True), new_record(WORK)
    # Batches are short enough for most of them to run without being interrupted.
    batches = [partial(_sum_of_values, book, work, rows) for rows in np.array_split(masks, -(-racks // 500))]
    if sum(batch() for batch in batches) != sum(okey101.solve(*each).value for each in dealt):
        raise SystemExit("The compiled loop and okey101.solve disagree.")

    theirs = [baseline_call(*each) for each in dealt[:baseline_racks]]
    figures = {"value_us": microseconds(batches).sum() / racks}
    for name, times in {
        "value_call": microseconds([partial(choose_melds, book, work, *each) for each in masks]),
        "melds": microseconds([partial(okey101.solve, *each) for each in dealt]),
        # Its calls are long enough to be interrupted every time, so only their CPU time counts.
        "baseline": microseconds(theirs, passes=2, clock=time.process_time_ns),
    }.items():
        figures |= {f"{name}_us": times.mean(), f"{name}_p99_us": np.percentile(times, 99)}
    figures |= {
        f"{name}_ratio": figures["baseline_us"] / figures[f"{name}_us"] for name in ("value", "melds")
    }
    print(json.dumps({"racks": racks} | {name: round(float(it), 2) for name, it in figures.items()}))


if __name__ == "__main__":
    typer.run(main)
