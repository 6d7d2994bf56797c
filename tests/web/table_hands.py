"""Hands for the table page. Each follows from a real deal, so that the server can store and replay it."""

from collections import Counter
from functools import cache

from okey101.bots import make_bot
from okey101.dealing.shuffle import deal_from
from okey101.rules.hand import Deal, play, start, view
from okey101.rules.options import Rules
from okey101.rules.tiles import FULL_SET, okey_of
from tests.positions import INDICATOR, Game, tiles

MOST_TILES, MOST_MELDS = 786, 361
"""Of the seeds 0 to 999, those on which four greedy bots fill the table most: 81 tiles, and 27 melds."""


class Dealt(Game):
    """A `Game` from its first move. Racks and the top of the stock begin with the tiles named."""

    def __init__(self, *racks, stock="", first=0, teams=False, **options):
        self.indicator = INDICATOR
        named = [tiles(text) for text in (*racks, *[""] * (4 - len(racks)), stock)]
        spare = Counter(FULL_SET) - Counter([INDICATOR, *sum(named, ())])
        # Okeys and the indicator's twin go to the bottom of the stock, where they disturb no test.
        rest = sorted(spare.elements(), key=lambda tile: tile in (INDICATOR, okey_of(INDICATOR)))
        sizes = [21 + (seat == first) for seat in range(4)] + [20]
        *held, draws = (
            (*some, *(rest.pop(0) for _ in range(size - len(some))))
            for some, size in zip(named, sizes, strict=True)
        )
        self.hand = start(Deal((first - 1) % 4, INDICATOR, tuple(held), draws), Rules(**options), teams)


def tiles_on_table(hand):
    return sum(len(meld.tiles) for meld in hand.board.melds)


@cache
def bots_hand(seed):
    """The positions before and after the last move of a hand among greedy bots."""
    bot, hand = make_bot("greedy"), start(deal_from(str(seed).encode()))
    while not hand.board.over:
        before, hand = hand, play(hand, bot.move(view(hand, hand.board.on_turn)))
    return before, hand
