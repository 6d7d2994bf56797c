"""Sensible ways to play the player's seat, and how far apart they end. Importing it imports Numba."""

from itertools import combinations
from statistics import fmean

from okey101.bots import Bot
from okey101.bots.greedy import Greedy
from okey101.bots.habits import discards_in_order, unfined
from okey101.daily.deal import SEAT, first_position
from okey101.rules.hand import Hand, play, score, view
from okey101.rules.moves import Discard, Move
from okey101.rules.view import View

FEWEST_TURNS = 4


class OtherDiscard:
    """Plays as `greedy` does, but until it has opened it lets go of another of its loosest tiles."""

    def __init__(self, rank: int) -> None:
        self._rank = rank

    def move(self, view: View) -> Move:
        move = Greedy().move(view)
        if not isinstance(move, Discard) or view.board.openings[view.seat]:
            return move
        free = unfined(view)
        tiles = [tile for tile in discards_in_order(view) if tile in free and tile != view.board.okey]
        return Discard(view.seat, tiles[self._rank]) if self._rank < len(tiles) else move


WAYS: tuple[Bot, ...] = (Greedy(), OtherDiscard(1), OtherDiscard(2), OtherDiscard(3))


def played_by(bot: Bot, hand: Hand) -> Hand:
    """The hand at its end, with this bot in the player's seat."""
    others = Greedy()
    while not hand.board.over:
        seat = hand.board.on_turn
        hand = play(hand, (bot if seat == SEAT else others).move(view(hand, seat)))
    return hand


def turns_in(hand: Hand) -> int:
    return sum(isinstance(move, Discard) and move.seat == SEAT for move in hand.board.moves)


def spread(seed: str) -> float:
    """The mean gap between two ways' scores. It is 0 if one way has few turns, or none opens."""
    first, ends = first_position(seed), []
    for way in WAYS:
        ends.append(played_by(way, first))
        if turns_in(ends[-1]) < FEWEST_TURNS:
            return 0.0
    if not any(end.board.openings[SEAT] for end in ends):
        return 0.0
    return fmean(abs(one - other) for one, other in combinations([score(end)[SEAT].total for end in ends], 2))
