"""Hands for the table page. Each follows from a real deal, so that the server can store and replay it."""

from collections import Counter
from functools import cache

from okey101.bots import make_bot
from okey101.dealing.shuffle import deal_from
from okey101.rules.hand import Deal, play, start, view
from okey101.rules.options import Rules
from okey101.rules.tiles import FULL_SET, okey_of
from okey101.tables.settings import Settings
from tests.positions import INDICATOR, OPENING, Game, tiles
from tests.staged_tables import stage
from tests.web.player import Player

NAMES = ("Ayşe", "Mehmet", "Can", "Deniz")
ALONE = ("Ayşe", None, None, None)
"""People who are not connected make no move, so the table stands still."""
PHONE = (844, 390)

LOOSE = "red 1 4 7 10, yellow 1 6 9, blue 2 5, black 2"
"""Ten tiles that make no meld, with each other or with `OPENING`."""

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


def opened_earlier(loose, draws="black 9", opening=OPENING, **options):
    """Seat 0 opened in its first turn and keeps `loose`. It is on turn again, and will draw `draws`."""
    game = Dealt(f"{opening}, {loose}, yellow 7", stock=f"yellow 13 13, red 13, {draws}", **options)
    return game.lay(opening).discard("yellow 7").wait_for(0)


def sit(page, server, hand, seat=0, names=NAMES, **settings):
    code, tokens = stage(server, hand, names, Settings(**settings))
    return Player.seated(page, server, code, tokens[seat])
