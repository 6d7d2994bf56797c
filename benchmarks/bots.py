"""The bots' strength on duplicate deals, their legality, the speed of the rollouts, and the coach.

All times are CPU time. A size of 0 leaves its figure out. The arena's deals never occur in training, which
deals inside the compiled rollouts.
"""

import json
import random
import time
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Any, NamedTuple

import typer
from msgspec import to_builtins

import okey101
from benchmarks.reasons import reasons
from benchmarks.released import ReleasedExpert
from benchmarks.rollouts import layer_speed, positions, rollout_speed
from okey101 import PRESETS, Bot, Refusal, Rules, bots, make_bot
from okey101.analysis.arena import ArenaResult, run_arena
from okey101.analysis.arena_bots import BotFactory, factory_named
from okey101.analysis.review import review
from okey101.rules.seats import SEATS
from tests.random_play import random_hand

_Z95 = NormalDist().inv_cdf(0.975)


class Table(NamedTuple):
    """Whom a bot meets."""

    others: BotFactory
    rules: Rules = PRESETS["default"]
    teams: bool = False


def heuristic(seed: int) -> Bot:
    bots.warm_up_search()
    return make_bot("expert", seed, effort=0)


def duel(
    bot: BotFactory, table: Table, deals: int, seed: int, jobs: int | None
) -> tuple[dict[str, Any], list[int]]:
    """The bot's figures, and its side's score in each deal."""
    scores: list[int] = []
    result = run_arena(
        bot,
        table.others,
        deals,
        seed,
        rules=table.rules,
        teams=table.teams,
        jobs=jobs,
        on_duel=lambda each: scores.append(sum(seat.score for seat in each.a)),
    )
    if not isinstance(result, ArenaResult):
        raise SystemExit(f"seat {result.seat}, move {result.move}: {result.refusal}")
    rates = {key: round(value, 3) for key, value in to_builtins(result.a).items()}
    gain = {"deals": deals, "gain": round(result.gain, 1), "ci95": result.ci95 and round(result.ci95, 1)}
    return gain | rates, scores


def beside_the_release(table: Table, deals: int, shared: int, seed: int, jobs: int | None) -> dict[str, Any]:
    """The expert's figures, and what it saves over the release's on the first `shared` of the same deals."""
    figures, scores = duel(factory_named("expert"), table, deals, seed, jobs)
    if shared < 2:
        return figures
    old, old_scores = duel(ReleasedExpert, table, min(shared, deals), seed, jobs)
    saved = [then - now for then, now in zip(old_scores, scores, strict=False)]
    return figures | {
        "released": old,
        "over_released": round(fmean(saved), 1),
        "over_released_ci95": round(_Z95 * stdev(saved) / sqrt(len(saved)), 1),
        "time_ratio": round(figures["ms_per_turn"] / old["ms_per_turn"], 2),
    }


def coach(hands: int, seed: int) -> dict[str, float]:
    """Reviews of the expert's own play, with other samples than it played by."""
    seconds, mistakes = [], []
    for number in range(hands):
        seat = number % len(SEATS)
        players = [make_bot("expert" if each == seat else "greedy", seed) for each in SEATS]
        *_, hand = positions(okey101.deal(seed + number), players)
        began = time.process_time()
        mistakes += [decision.mistake for decision in review(hand, seat, seed + 1).decisions]
        seconds.append(time.process_time() - began)
    return {
        "review_s": round(fmean(seconds), 2),
        "review_worst_s": round(max(seconds), 2),
        "expert_decisions": len(mistakes),
        "expert_flagged": round(fmean(mistakes), 4),
    }


def random_rules(hands: int, seed: int) -> dict[str, int]:
    """Each level and the heuristic at every table, under random house rules. The expert's effort is low."""
    rng, illegal = random.Random(seed), 0
    for number in range(hands):
        players = [make_bot(name, number, effort=0.002) for name in bots.BOT_NAMES] + [heuristic(number)]
        try:
            list(positions(random_hand(rng), players))
        except Refusal as refusal:
            illegal += 1
            typer.echo(f"hand {number}: {refusal}", err=True)
    return {"random_rules_hands": hands, "illegal_moves": illegal}


def main(
    deals: int = 5000,
    team_deals: int = 200,
    other_deals: int = 400,
    released_deals: int = 400,
    heuristic_deals: int = 10_000,
    novice_deals: int = 2000,
    rollout_hands: int = 20,
    reviews: int = 15,
    reason_hands: int = 24,
    only_reasons: bool = False,
    random_rules_hands: int = 10_000,
    seed: int = 2024,
    jobs: int | None = None,
) -> None:
    """`other-deals` are played under kahvehane, among novices and among heuristics."""
    bots.warm_up_search()
    if only_reasons:
        print(json.dumps(reasons(reason_hands, seed)))
        return
    greedy, novice = factory_named("greedy"), factory_named("novice")
    figures: dict[str, Any] = {}

    def report(found: dict[str, Any]) -> None:
        figures.update(found)
        typer.echo(json.dumps(found), err=True)

    if released_deals:
        ReleasedExpert(seed)  # So that the arena's processes do not each unpack and compile it.
    for name, table, size in (
        ("expert", Table(greedy), deals),
        ("teams", Table(greedy, teams=True), team_deals),
        ("kahvehane", Table(greedy, PRESETS["kahvehane"]), other_deals),
        ("among_novices", Table(novice), other_deals),
        ("among_heuristics", Table(heuristic), other_deals),
    ):
        if size:
            report({name: beside_the_release(table, size, released_deals, seed, jobs)})
    for name, bot, size in (("heuristic", heuristic, heuristic_deals), ("novice", novice, novice_deals)):
        if size:
            report({name: duel(bot, Table(greedy), size, seed, jobs)[0]})
    if rollout_hands:
        report(rollout_speed(rollout_hands, seed) | layer_speed())
    if reviews:
        report(coach(reviews, seed))
    if reason_hands:
        report(reasons(reason_hands, seed))
    if random_rules_hands:
        report(random_rules(random_rules_hands, seed))
    print(json.dumps(figures))


if __name__ == "__main__":
    typer.run(main)
