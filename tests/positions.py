"""Positions written as a player would say them. The indicator is yellow 2, so the okey is yellow 3.

Melds are split by `|`. Two tiles are a pair, tiles of one number a group, and others a run, unless the
text says otherwise, as in `group: red 5 okey okey`.
"""

from collections import Counter
from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from okey101 import explain
from okey101.locales import LANGUAGES
from okey101.notation.typed_tiles import parse_indicator, parse_rack
from okey101.rules.board import Board, Opening
from okey101.rules.hand import Deal, Hand, play, score
from okey101.rules.melds import Meld, judge
from okey101.rules.moves import Add, Discard, Draw, Lay, Return, Show, Swap, Take
from okey101.rules.options import Rules
from okey101.rules.refusal import Refusal
from okey101.rules.tiles import FULL_SET, face, in_order, okey_of

INDICATOR = "yellow2"

OPENING = "blue 9-13 | red-yellow-black 12 | black 4-6"
"""Worth 55 + 36 + 15 = 106."""
FIVE_PAIRS = "red 2 2 | red 6 6 | blue 4 4 | black 8 8 | yellow 9 9"
ALL_BUT_ONE = "red 7-13 | blue 7-13 | black 7-13"
"""21 tiles, enough to open and finish in one turn."""


def tiles(text, indicator=INDICATOR):
    return parse_rack(text.replace("|", ","), indicator) if text and text.strip() else ()


def meld(text, indicator=INDICATOR):
    kind, _, text = text.rpartition(":")
    named, okey = tiles(text, indicator), okey_of(indicator)
    numbers = [face(tile, okey)[1] for tile in named if tile != okey]
    guess = "pair" if len(named) == 2 else "group" if len(numbers) > len(set(numbers)) == 1 else "run"
    return Meld(**{kind.strip() or guess: named})


def judged(text, indicator=INDICATOR, owner=1, **options):
    offered = meld(text, indicator)
    return judge(offered.kind, offered.tiles, owner, okey_of(indicator), Rules(**options))


@contextmanager
def refused(code, **details):
    """The block must be refused with this code and these details, and both languages must say why."""
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert {key: caught.value.details[key] for key in details} == details
    assert all(explain(caught.value, language) for language in LANGUAGES)


class Game:
    """Seat 0 is on turn, and has drawn unless a tile is `offered`. Each move is made by the seat on turn.

    `opened` gives the opening of each seat that made one in an earlier turn: a kind, or a kind and a size.
    Racks that are not given, and the stock, get tiles that the position does not name.
    """

    def __init__(
        self,
        *racks,
        table="",
        opened=None,
        offered=None,
        stock=12,
        turn=8,
        indicator=INDICATOR,
        teams=False,
        **options,
    ):
        self.indicator = indicator = parse_indicator(indicator)
        okey = okey_of(indicator)
        melds = tuple(judged(text, indicator, **options) for text in table.split("|") if text)
        held = [self.tiles(rack) for rack in racks]
        pile = self.tiles(offered)
        draws = self.tiles(stock) if isinstance(stock, str) else ()
        named = Counter([indicator, *pile, *draws, *sum(held, ()), *(t for m in melds for t in m.tiles)])
        assert max(named.values()) <= 2, "The position has a third copy of a tile"
        spare = [tile for tile in FULL_SET if tile not in named and tile != okey]
        held += [tuple(spare.pop() for _ in range(6)) for _ in range(4 - len(held))]
        draws = draws or tuple(spare[:stock])
        openings = [None] * 4
        for seat, how in (opened or {}).items():
            kind, size = (how, {"melds": 101, "pairs": 5}[how]) if isinstance(how, str) else how
            openings[seat] = Opening(kind, size, seat)
        board = Board(Rules(**options), teams, 3, indicator, okey, 0, tuple(map(len, held)), len(draws))
        board = replace(board, turn=turn, melds=melds, openings=tuple(openings), piles=((), (), (), pile))
        board = replace(board, phase="draw" if offered else "play")
        self.hand = Hand(Deal(3, indicator, (), draws), tuple(map(in_order, held)), board)

    def tiles(self, text):
        return tiles(text, self.indicator)

    @property
    def board(self):
        return self.hand.board

    @property
    def seat(self):
        return self.board.on_turn

    @property
    def fines(self):
        return [(fine.seat, fine.reason, fine.points) for fine in self.board.fines]

    @property
    def scores(self):
        return [each.total for each in score(self.hand)]

    def holds(self, text, seat=0):
        return self.hand.racks[seat] == in_order(self.tiles(text))

    def shows(self, text):
        return [each.tiles for each in self.board.melds] == [self.tiles(part) for part in text.split("|")]

    def play(self, move):
        self.hand = play(self.hand, move)
        return self

    def draw(self):
        return self.play(Draw(self.seat))

    def take(self):
        return self.play(Take(self.seat))

    def give_back(self):
        return self.play(Return(self.seat))

    def show(self):
        return self.play(Show(self.seat))

    def lay(self, text):
        return self.play(Lay(self.seat, tuple(meld(part, self.indicator) for part in text.split("|"))))

    def add(self, tile, index=0, end=None):
        return self.play(Add(self.seat, *self.tiles(tile), index, end))

    def swap(self, tile, index=0):
        return self.play(Swap(self.seat, *self.tiles(tile), index))

    def discard(self, tile):
        return self.play(Discard(self.seat, *self.tiles(tile)))

    def wait_for(self, seat):
        """The seats before `seat` draw, and discard a tile that costs no fine."""
        while self.seat != seat:
            self.draw()
            harmless = (
                t for t in self.hand.racks[self.seat] if t != self.board.okey and not self.board.fits(t)
            )
            self.play(Discard(self.seat, next(harmless)))
        return self
