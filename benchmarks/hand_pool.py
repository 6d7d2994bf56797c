"""Scores of real hands among every line-up of the bots, from which simulated matches are drawn."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, prod

from msgspec import Struct

from okey101 import Rules, make_bot, play, view
from okey101.dealing.shuffle import deal_from
from okey101.rules.hand import score, start
from okey101.rules.match import sides
from okey101.rules.seats import SEATS

PLAYERS = {
    "novice": ("novice", 1.0),
    "greedy": ("greedy", 1.0),
    "quick": ("expert", 0.1),
    "expert": ("expert", 1.0),
}
"""A bot and its effort. `quick` plays four hands in the time of the expert's one."""
SHARES = {"novice": 0.25, "greedy": 0.5, "quick": 0.25}
"""Of the simulated players' hands, those played by each."""

_HANDS = {False: 1800, True: 1400}
_MORE_WITHOUT_SEARCH = 6
_AMONG_THREE = {
    ("expert", "greedy"): 560,
    ("expert", "novice"): 200,
    ("novice", "greedy"): 2000,
    ("greedy", "novice"): 2000,
}

LineUp = tuple[str, ...]
Deal = list[tuple[int, ...]]
"""The scores of one deal for each turning of the line-up round the table, in the line-up's order."""


class Played(Struct, frozen=True):
    line_up: LineUp
    teams: bool
    deals: list[Deal]


class Pool:
    def __init__(self, played: Sequence[Played]) -> None:
        self.played = played
        self._hands = {
            (each.line_up, each.teams): [hand for deal in each.deals for hand in deal] for each in played
        }

    def __len__(self) -> int:
        return sum(map(len, self._hands.values()))

    def hand(self, players: Sequence[str], teams: bool, rng: random.Random) -> list[int]:
        """The scores, by seat, of a hand among these players."""
        seats = _in_order(players, teams, rng)
        scores = rng.choice(self._hands[tuple(players[seat] for seat in seats), teams])
        return [scores[seats.index(seat)] for seat in SEATS]

    def resampled(self, rng: random.Random) -> "Pool":
        """For the bootstrap."""
        return Pool(
            [Played(it.line_up, it.teams, rng.choices(it.deals, k=len(it.deals))) for it in self.played]
        )


def play_pool(size: float, seed: int) -> list[Played]:
    """Each line-up gets hands in proportion to how often it is drawn, and more where they are cheap."""
    rng = random.Random(seed)
    wanted: Counter[tuple[LineUp, bool]] = Counter()
    for teams, players in product(_HANDS, product(SHARES, repeat=len(SEATS))):
        hands = _HANDS[teams] * prod(SHARES[name] for name in players)
        line_up = tuple(players[seat] for seat in _in_order(players, teams, rng))
        wanted[line_up, teams] += round(hands if "quick" in players else hands * _MORE_WITHOUT_SEARCH)
    for (one, others), hands in _AMONG_THREE.items():
        wanted[tuple(sorted([one, others, others, others])), False] = hands
    return [
        Played(line_up, teams, list(_deals(line_up, teams, ceil(hands * size), seed)))
        for (line_up, teams), hands in wanted.items()
    ]


def _in_order(players: Sequence[str], teams: bool, rng: random.Random) -> list[int]:
    """The seats sorted by who plays them, with partners still opposite. Equal players come in any order."""
    groups = [sorted(rng.sample(side, len(side)), key=players.__getitem__) for side in sides(teams)]
    rng.shuffle(groups)
    groups.sort(key=lambda group: [players[seat] for seat in group])
    return [seat for column in zip(*groups, strict=True) for seat in column]


def _deals(line_up: LineUp, teams: bool, hands: int, seed: int) -> Iterator[Deal]:
    """Each player gets each rack of a deal, so that much of the deal's luck cancels."""
    while hands > 0:
        label = f"okey101 ratings {seed} {line_up} {teams} {hands}"
        rng = random.Random(label)
        order = rng.choice([(0, 1, 2, 3), (0, 3, 2, 1)]) if teams else tuple(rng.sample(SEATS, len(SEATS)))
        turnings = [order[seat:] + order[:seat] for seat in SEATS]
        deal = []
        for players, turning in {tuple(line_up[at] for at in each): each for each in turnings}.items():
            scores = _scores(players, teams, label, rng)
            deal.append(tuple(scores[turning.index(at)] for at in SEATS))
        hands -= len(deal)
        yield deal


def _scores(players: LineUp, teams: bool, label: str, rng: random.Random) -> list[int]:
    bots = [make_bot(name, rng.getrandbits(32), effort) for name, effort in map(PLAYERS.__getitem__, players)]
    hand = start(deal_from(label.encode(), 0), Rules(), teams)
    while not hand.board.over:
        hand = play(hand, bots[hand.board.on_turn].move(view(hand, hand.board.on_turn)))
    return [each.total for each in score(hand)]
