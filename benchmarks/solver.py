"""The solver on random 22-tile racks, against okey-solver-py on the first of the same racks.

`value` is the exact value as compiled code gets it, from a rack's bit masks. `value_call` is the same asked
for by Python, one rack a call. `melds` is the public `okey101.solve`, from tile names to a `Solution`.
Each time is the least of a few passes over all the racks, so that other work on the machine counts little.

The `worst_` figures are CPU time on the dearest positions that hill climbing finds: for "Can I open?", whose
baseline solves the rack again for each discard and draw, and for the aids at a table.
"""

import json
import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import okey_solver
import typer
from msgspec import to_builtins
from numpy.typing import NDArray

import okey101
from okey101 import View, solver
from okey101.analysis.opening import answer
from okey101.analysis.opening_types import RackQuestion
from okey101.rules.tiles import FACE, FAKE, Tile, okey_of
from okey101.solver.compiled import entry
from okey101.solver.masks import masks_of
from okey101.solver.records import new_record
from okey101.solver.runs import Book, book_of_runs
from okey101.solver.value import Work, choose_melds
from tests.analysis.plain_outlook import with_plain_outlook
from tests.solver.climbing import after_opening, before_opening, climb
from tests.solver.crowded import before_taking

_PASSES = 5


@entry
def _sum_of_values(book: Book, work: Work, racks: NDArray[np.int64]) -> int:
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


def usual_racks(racks: int, baseline_racks: int) -> dict[str, Any]:
    deals = [okey101.deal(seed, dealer=3).deal for seed in range(racks)]
    dealt = [(deal.racks[0], deal.indicator) for deal in deals]
    masks = [masks_of(rack, okey_of(indicator)) for rack, indicator in dealt]
    book, work = book_of_runs(wrap=True), new_record(Work)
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
    return {"racks": racks} | {name: round(float(it), 2) for name, it in figures.items()}


def cpu_ms(call: Callable[[], object], passes: int) -> float:
    return float(microseconds([call], passes, time.process_time_ns)[0]) / 1000


def question_about(view: View, size: int) -> RackQuestion:
    board = view.board
    return RackQuestion(
        indicator=board.indicator,
        tiles=", ".join(view.rack[:size]),
        rules=board.rules,
        melds_to_beat=board.minimum(view.seat, "melds") - 1,
        pairs_to_beat=board.minimum(view.seat, "pairs") - 1,
    )


def worst_racks(climbs: int, steps: int, seed: int) -> dict[str, Any]:
    """The seed fixes the starts and the changes tried. Which are kept depends on the clock too."""
    solver.warm_up()
    figures: dict[str, Any] = {}

    def worst(name: str, start: Callable[[random.Random], View], ask: Callable[[View], object]) -> View:
        def cost(view: View, passes: int = 1) -> float:
            return cpu_ms(partial(ask, view), passes)

        rngs = [random.Random(f"{seed} {name} {number}") for number in range(climbs)]
        peaks: list[View] = [climb(rng, start(rng), cost, steps) for rng in rngs]
        view = max(peaks, key=partial(cost, passes=3))
        figures[f"worst_{name}_ms"] = round(cost(view, _PASSES), 1)
        return view

    def offered(view: View) -> bool:
        return solver.can_use_offered(before_taking(view))

    worst("answer_21", before_opening, lambda view: answer(question_about(view, 21)))
    question = question_about(worst("answer", before_opening, lambda it: answer(question_about(it, 22))), 22)
    found, began = answer(question), time.process_time()
    if with_plain_outlook(found, question.rules) != found:
        raise SystemExit(f"The answer and its baseline disagree: {question}")
    figures["worst_answer_baseline_ms"] = round(1000 * (time.process_time() - began))
    figures["worst_answer_ratio"] = round(figures["worst_answer_baseline_ms"] / figures["worst_answer_ms"], 1)
    figures["worst_question"] = to_builtins(question)

    worst(
        "best_melds",
        before_opening,
        lambda view: solver.best_melds(view.rack, view.board.okey, view.board.rules, view.board.taken),
    )
    worst("offered_unopened", before_opening, offered)
    worst("offered_opened", after_opening, offered)
    worst("add_all", after_opening, solver.add_all)
    return figures


def main(
    racks: int = 20_000, baseline_racks: int = 1000, climbs: int = 3, steps: int = 300, seed: int = 2024
) -> None:
    """A size of 0 leaves its figures out."""
    figures = usual_racks(racks, baseline_racks) if racks else {}
    print(json.dumps(figures | (worst_racks(climbs, steps, seed) if climbs else {})))


if __name__ == "__main__":
    typer.run(main)
