"""Which of those who wait sit down together, and where."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct

from okey101.players.player import Player
from okey101.rules.seats import SEATS

Blocks = Collection[frozenset[str]]
"""Pairs of players of whom one has blocked the other."""


class Waiter(Struct, frozen=True):
    player: Player
    party: str | None
    since: float


Unit = tuple[Player, ...]
"""One player, or two who asked to be partners."""


def units_of(waiters: Iterable[Waiter]) -> list[Unit]:
    """Those who have waited longest come first. Someone whose partner is not there is left out."""
    parties: defaultdict[str | None, list[Waiter]] = defaultdict(list)
    for each in waiters:
        parties[each.party].append(each)
    whole = [[each] for each in parties.pop(None, [])] + [pair for pair in parties.values() if len(pair) == 2]
    whole.sort(key=lambda unit: min(each.since for each in unit))
    return [tuple(each.player for each in unit) for unit in whole]


def get_on(one: Iterable[str], others: Collection[str], blocks: Blocks) -> bool:
    return not any(frozenset((each, other)) in blocks for each in one for other in others)


def fill_table(chosen: Sequence[Unit], waiting: Sequence[Unit], blocks: Blocks) -> list[Unit] | None:
    """`chosen` and the earliest of `waiting` that make four, with no block among them."""
    seated = [player.id for unit in chosen for player in unit]
    if len(seated) == len(SEATS):
        return list(chosen)
    fitting = [
        unit
        for unit in waiting
        if len(seated) + len(unit) <= len(SEATS) and get_on((each.id for each in unit), seated, blocks)
    ]
    found = (fill_table([*chosen, unit], fitting[place + 1 :], blocks) for place, unit in enumerate(fitting))
    return next(filter(None, found), None)


def seat_order(units: Sequence[Unit]) -> list[Player | None]:
    """By seat, at random, with partners opposite. None is a bot's seat."""
    pairs = [unit for unit in units if len(unit) == 2]
    alone: list[Player | None] = [unit[0] for unit in units if len(unit) == 1]
    alone += [None] * (len(SEATS) - 2 * len(pairs) - len(alone))
    random.shuffle(alone)
    by_side = [*(player for pair in pairs for player in pair), *alone]
    return [by_side[place] for place in (0, 2, 1, 3)]
