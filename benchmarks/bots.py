"""The bots' strength on duplicate deals, their legality, the speed of the rollouts, and the coach.

All times are CPU time. A size of 0 leaves its figure out. The arena's deals never occur in tuning, which
deals inside the compiled rollouts.
"""

import json
import random
import time
from collections.abc import Iterator
from statistics import fmean
from typing import Any

import typer
from msgspec import to_builtins

import okey101
from benchmarks.reasons import reasons
from okey101 import PRESETS, Bot, Hand, Refusal, Rules, bots, make_bot, play, view
from okey101.analysis.arena import ArenaResult, run_arena
from okey101.analysis.arena_bots import BotFactory, factory_named
from okey101.analysis.review import review
from okey101.bots.candidates import candidates
from okey101.bots.expert import Heuristic
from okey101.bots.simulator import Simulator, joined
from okey101.rules.seats import SEATS
from tests.random_play import random_hand

_DEALS_A_POSITION = 200


def heuristic(_seed: int) -> Bot:
    bots.warm_up_search()
    return Heuristic()


def _positions(hand: Hand, players: list[Bot]) -> Iterator[Hand]:
    yield hand
    while not hand.board.over:
        hand = play(hand, players[hand.board.on_turn].move(view(hand, hand.board.on_turn)))
        yield hand


def rollout_speed(hands: int, seed: int) -> dict[str, float]:
    """As the search runs them: the candidates of every real choice, on shared deals of the hidden tiles.

    `from_deal` is the slowest case, a whole hand on a deal of its own. The baseline plays the search's
    positions out through `okey101.rules`, with `greedy` in every seat.
    """
    greedy = [make_bot("greedy")] * len(SEATS)
    rollouts = {"rollouts": 0, "rollouts_from_deal": 0, "baseline_rollouts": 0}
    seconds = dict.fromkeys(rollouts, 0.0)

    def count(name: str, began: float, played: int) -> None:
        seconds[name] += time.process_time() - began
        rollouts[name] += played

    for number in range(hands):
        for hand in list(_positions(okey101.deal(seed + number), greedy))[:-1]:
            seen = view(hand, hand.board.on_turn)
            simulator = Simulator(seen, seed)
            games = joined(each.game for each in candidates(simulator, seen))
            if len(games) > 1:
                count("rollouts", time.process_time(), simulator.run(games, _DEALS_A_POSITION).size)
                count("baseline_rollouts", time.process_time(), list(_positions(hand, greedy))[-1].board.over)
            if not hand.board.moves:
                count("rollouts_from_deal", time.process_time(), simulator.run(games[:1], 2000).size)
    figures = {f"{name}_per_s": round(rollouts[name] / seconds[name]) for name in rollouts}
    return figures | {"rollouts_ratio": round(figures["rollouts_per_s"] / figures["baseline_rollouts_per_s"])}


def coach(hands: int, seed: int) -> dict[str, float]:
    """Reviews of the expert's own play, with other samples than it played by."""
    seconds, mistakes = [], []
    for number in range(hands):
        seat = number % len(SEATS)
        players = [make_bot("expert" if each == seat else "greedy", seed) for each in SEATS]
        *_, hand = _positions(okey101.deal(seed + number), players)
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
    """Every level at each table, under random house rules. The expert's effort is low, to save time."""
    rng, illegal = random.Random(seed), 0
    for number in range(hands):
        players = [make_bot(name, number, effort=0.002) for name in (*bots.BOT_NAMES, "novice")]
        try:
            list(_positions(random_hand(rng), players))
        except Refusal as refusal:
            illegal += 1
            typer.echo(f"hand {number}: {refusal}", err=True)
    return {"random_rules_hands": hands, "illegal_moves": illegal}


def main(
    deals: int = 5000,
    team_deals: int = 250,
    kahvehane_deals: int = 400,
    over_heuristic_deals: int = 1000,
    heuristic_deals: int = 2000,
    novice_deals: int = 2000,
    rollout_hands: int = 20,
    reviews: int = 30,
    reason_hands: int = 24,
    only_reasons: bool = False,
    random_rules_hands: int = 10_000,
    seed: int = 2024,
    jobs: int | None = None,
) -> None:
    bots.warm_up_search()
    if only_reasons:
        print(json.dumps(reasons(reason_hands, seed)))
        return
    expert, greedy, novice = map(factory_named, ("expert", "greedy", "novice"))
    figures: dict[str, Any] = {}

    def report(found: dict[str, Any]) -> None:
        figures.update(found)
        typer.echo(json.dumps(found), err=True)

    def duel(name: str, a: BotFactory, b: BotFactory, size: int, rules: Rules, teams: bool = False) -> None:
        if not size:
            return
        result = run_arena(a, b, size, seed, rules=rules, teams=teams, jobs=jobs)
        if not isinstance(result, ArenaResult):
            raise SystemExit(f"{name}: seat {result.seat}, move {result.move}: {result.refusal}")
        rates = {key: round(value, 3) for key, value in to_builtins(result.a).items()}
        gain = {"deals": size, "gain": round(result.gain, 1), "ci95": result.ci95 and round(result.ci95, 1)}
        report({name: gain | rates})

    duel("expert", expert, greedy, deals, Rules())
    duel("teams", expert, greedy, team_deals, Rules(), teams=True)
    duel("kahvehane", expert, greedy, kahvehane_deals, PRESETS["kahvehane"])
    duel("over_heuristic", expert, heuristic, over_heuristic_deals, Rules())
    duel("heuristic", heuristic, greedy, heuristic_deals, Rules())
    duel("novice", novice, greedy, novice_deals, Rules())
    if rollout_hands:
        report(rollout_speed(rollout_hands, seed))
    if reviews:
        report(coach(reviews, seed))
    if reason_hands:
        report(reasons(reason_hands, seed))
    if random_rules_hands:
        report(random_rules(random_rules_hands, seed))
    print(json.dumps(figures))


if __name__ == "__main__":
    typer.run(main)
