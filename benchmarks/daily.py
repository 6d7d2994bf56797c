"""Whether decisions matter more in the picked daily deals than in random ones, and what a pick costs.

The judges take no part in the pick: `expert` at a tenth of its effort, and three `novice` bots.
"""

import json
import time
from hashlib import sha256
from itertools import combinations
from math import sqrt
from statistics import fmean, stdev

import typer

from okey101 import bots
from okey101.browser.daily import CANDIDATES as ON_THE_SITE
from okey101.daily import ways
from okey101.daily.deal import SEAT, first_position
from okey101.daily.serving import CANDIDATES as ON_A_SERVER
from okey101.rules.hand import score

_MEASURES = "spread", "judges_spread", "novice_minus_expert", "expert_turns", "short_percent"


def _measures(spread: float, seed: str) -> tuple[float, ...]:
    first = first_position(seed)
    expert = ways.played_by(bots.make_bot("expert", effort=0.1), first)
    novices = [ways.played_by(bots.make_bot("novice", number), first) for number in range(3)]
    scores = [score(end)[SEAT].total for end in (expert, *novices)]
    apart = fmean(abs(one - other) for one, other in combinations(scores, 2))
    turns = ways.turns_in(expert)
    return spread, apart, fmean(scores[1:]) - scores[0], turns, 100 * (turns < ways.FEWEST_TURNS)


def main(days: int = 100) -> None:
    bots.warm_up_search()
    seeds = [[sha256(b"%d %d" % (day, n)).hexdigest() for n in range(ON_A_SERVER)] for day in range(days)]
    began = time.process_time()
    rated = [[(ways.spread(seed), seed) for seed in of_day] for of_day in seeds]
    results: dict[str, object] = {"pick_seconds": round((time.process_time() - began) / days, 2)}
    for count in (1, ON_THE_SITE, ON_A_SERVER):
        rows = [_measures(*max(of_day[:count], key=lambda each: each[0])) for of_day in rated]
        cells = (f"{fmean(it):.1f} ± {1.96 * stdev(it) / sqrt(days):.1f}" for it in zip(*rows, strict=True))
        results[f"best_of_{count}"] = dict(zip(_MEASURES, cells, strict=True))
    print(json.dumps(results, ensure_ascii=False))


if __name__ == "__main__":
    typer.run(main)
