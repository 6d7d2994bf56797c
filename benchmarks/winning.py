"""Playing to win: duplicate last hands, the expert with the standings against the same expert without.

Each deal is played among three greedy bots: once for points, and once to win from each of several standings.
Those are sums of hands that four greedy bots played. The interval is over the deals.
"""

import argparse
import json
import random
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from multiprocessing import get_context
from typing import Any, NamedTuple

import okey101
from okey101 import PRESETS, Hand, Move, make_bot, play, score, view
from okey101.bots import warm_up_search, winning
from okey101.rules.match import standings, totals
from okey101.rules.seats import SEATS

MATCH_LENGTHS = (3, 5, 7)
EARLIER_HANDS = 200
CASES = ("behind", "close", "ahead")


class Outcome(NamedTuple):
    won: float
    """A shared first place counts as its share."""
    points: int
    okey_finishes: bool
    elden_finishes: bool


class Pair(NamedTuple):
    deal: int
    case: str
    to_win: Outcome
    for_points: Outcome


class Deal:
    """One deal, played several times. A greedy move is worked out once for all that come to its position."""

    def __init__(self, options: argparse.Namespace, number: int) -> None:
        seed = options.seed * 10**7 + number
        self.hand = okey101.deal(seed, rules=PRESETS[options.rules], teams=options.teams)
        self.seat, self.rng = number % len(SEATS), random.Random(seed)
        self._expert, self._greedy = make_bot("expert", seed, options.effort), make_bot("greedy")
        self._known: dict[tuple[Move, ...], Move] = {}

    def played(self, sums: Sequence[int] | None = None, with_expert: bool = True) -> Hand:
        hand = self.hand
        while not hand.board.over:
            seat, moves = hand.board.on_turn, hand.board.moves
            if with_expert and seat == self.seat:
                move = self._expert.move(view(hand, seat, sums))
            elif moves in self._known:
                move = self._known[moves]
            else:
                move = self._known[moves] = self._greedy.move(view(hand, seat))
            hand = play(hand, move)
        return hand

    def outcome(self, ended: Hand, sums: Sequence[int]) -> Outcome:
        scores = score(ended)
        sides = standings(totals([sums, [each.total for each in scores]]), ended.board.teams)
        own = next(side for side in sides if self.seat in side.seats)
        doubles = scores[self.seat].doubles if scores[self.seat].kind == "finished" else ()
        won = (own.place == 1) / sum(side.place == 1 for side in sides)
        return Outcome(
            won, sum(scores[seat].total for seat in own.seats), "okey" in doubles, "elden" in doubles
        )


def pairs_of(options: argparse.Namespace, earlier: list[list[int]], number: int) -> list[Pair]:
    deal = Deal(options, number)
    for_points = deal.played()
    pairs: list[Pair] = []
    while len(pairs) < options.standings:
        sums = totals(deal.rng.choices(earlier, k=deal.rng.choice(MATCH_LENGTHS) - 1))
        # No seat is to inherit the luck of the few earlier hands.
        shift = deal.rng.randrange(len(SEATS))
        sums = sums[shift:] + sums[:shift]
        seen = view(deal.hand, deal.seat, sums)
        case = winning.position(seen)
        if options.case in (None, case):
            pairs.append(
                Pair(number, case, *(deal.outcome(end, sums) for end in (deal.played(sums), for_points)))
            )
    return pairs


def summary(pairs: list[Pair]) -> dict[str, Any]:
    """Rates are in percent of the matches. The pairs of one deal count as one sample."""
    count = len(pairs)
    gain = sum(pair.to_win.won - pair.for_points.won for pair in pairs) / count
    by_deal: dict[int, float] = {}
    for pair in pairs:
        by_deal[pair.deal] = by_deal.get(pair.deal, 0) + pair.to_win.won - pair.for_points.won - gain
    ci95 = 1.96 * sqrt(sum(each**2 for each in by_deal.values())) / count
    found: dict[str, Any] = {"matches": count, "gain": round(100 * gain, 2), "ci95": round(100 * ci95, 2)}
    for player in ("to_win", "for_points"):
        columns = zip(
            Outcome._fields, zip(*(getattr(pair, player) for pair in pairs), strict=True), strict=True
        )
        found[player] = {
            name: round(sum(values) / count * (1 if name == "points" else 100), 2) for name, values in columns
        }
    baseline = found["for_points"]["won"]
    return found | {"ratio": round(found["to_win"]["won"] / baseline, 3) if baseline else None}


def show(case: str, found: dict[str, Any]) -> None:
    print(f"{case}, {found['matches']} matches: {found['gain']:+.2f} ± {found['ci95']:.2f} more won in 100")
    for player in ("to_win", "for_points"):
        line = (
            "won {won:5.2f}%  points {points:6.1f}  okey {okey_finishes:4.2f}%  elden {elden_finishes:4.2f}%"
        )
        print(f"  {player:<11}", line.format_map(found[player]))


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=positive, default=2500)
    parser.add_argument("--standings", type=positive, default=2, help="how many each deal is played from")
    parser.add_argument("--case", choices=CASES, help="only such standings")
    parser.add_argument("--effort", type=float, default=0.4)
    parser.add_argument("--rules", choices=PRESETS, default="default")
    parser.add_argument("--teams", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=positive, default=2)
    options, began = parser.parse_args(), time.monotonic()
    warm_up_search()
    ended = (Deal(options, -number).played(with_expert=False) for number in range(1, EARLIER_HANDS + 1))
    earlier = [[each.total for each in score(hand)] for hand in ended]
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        played = pool.map(partial(pairs_of, options, earlier), range(options.deals), chunksize=10)
        pairs = [pair for of_deal in played for pair in of_deal]
    groups = {"all": pairs} | {case: [pair for pair in pairs if pair.case == case] for case in CASES}
    found = {case: summary(group) for case, group in groups.items() if group}
    for case, each in found.items():
        show(case, each)
    print(json.dumps(vars(options) | found | {"seconds": round(time.monotonic() - began)}))


if __name__ == "__main__":
    main()
