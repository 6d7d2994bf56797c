"""The coach's reasons: how many mistakes get one, and what that costs. Part of `benchmarks.bots`."""

import random
import time
from collections import Counter
from collections.abc import Callable
from statistics import fmean
from typing import Any
from unittest.mock import patch

import okey101
from okey101 import PRESETS, Bot, Discard, Draw, Hand, Move, Take, View, make_bot, play, view
from okey101.analysis import review as coach
from okey101.analysis.mistake_kinds import kind_of
from okey101.analysis.review_types import Decision
from okey101.bots.habits import discards_in_order
from okey101.progress.quick_review import EFFORT
from okey101.rules.seats import SEATS


class Careless:
    """Greedy, but it misses a third of its takes, and a third of its discards are any of its five loosest."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def move(self, view: View) -> Move:
        move = make_bot("greedy").move(view)
        if self._rng.random() < 1 / 3:
            if isinstance(move, Take):
                return Draw(view.seat)
            if isinstance(move, Discard):
                return Discard(view.seat, self._rng.choice(discards_in_order(view)[:5]))
        return move


PLAYERS: dict[str, Callable[[int], Bot]] = {
    "novice": lambda seed: make_bot("novice", seed),
    "greedy": lambda _: make_bot("greedy"),
    "careless": Careless,
}


def played_by(player: str, seed: int) -> Hand:
    """All four seats play alike. The seeds go through the presets, and every fourth hand is in teams."""
    hand = okey101.deal(seed, rules=list(PRESETS.values())[seed % len(PRESETS)], teams=seed % 4 == 3)
    bot = PLAYERS[player](seed)
    while not hand.board.over:
        hand = play(hand, bot.move(view(hand, hand.board.on_turn)))
    return hand


def reasons(hands: int, seed: int) -> dict[str, Any]:
    """One seat of so many hands of each player, reviewed in full and quickly."""
    seeds = range(seed, seed + hands)
    # The seat moves on more slowly than the seeds, so that each seat also plays in teams.
    played = {name: [(played_by(name, n), n // 4 % len(SEATS)) for n in seeds] for name in PLAYERS}
    return {"reasons": _reviewed(played, effort=1.0), "quick_reasons": _reviewed(played, EFFORT)}


def _reviewed(played: dict[str, list[tuple[Hand, int]]], effort: float) -> dict[str, Any]:
    explain, explaining, seconds = coach._explained, [], []

    def timed(*arguments: Any, **named: Any) -> Decision:
        began = time.process_time()
        decision = explain(*arguments, **named)
        explaining.append(time.process_time() - began)
        return decision

    decisions: dict[str, list[Decision]] = {name: [] for name in (*played, "default_rules")}
    with patch.object(coach, "_explained", timed):
        for name, hands in played.items():
            for hand, seat in hands:
                began = time.process_time()
                found = coach.review(hand, seat, effort=effort).decisions
                seconds.append(time.process_time() - began)
                decisions[name] += found
                if hand.board.rules == PRESETS["default"]:
                    decisions["default_rules"] += found
    every = [each for name in played for each in decisions[name]]
    return {name: _share(some) for name, some in (decisions | {"all": every}).items()} | {
        "kinds": Counter(kind_of(each.reason) for each in every if each.reason),
        "praised_a_hand": round(sum(bool(each.praise) for each in every) / len(seconds), 2),
        "review_s": round(fmean(seconds), 2),
        "review_worst_s": round(max(seconds), 2),
        "share_of_time": round(sum(explaining) / sum(seconds), 3),
    }


def _share(decisions: list[Decision]) -> dict[str, float | None]:
    given = [bool(each.reason) for each in decisions if each.mistake]
    return {"mistakes": len(given), "with_reason": round(fmean(given), 3) if given else None}
