"""A beginner: it wants what `greedy` wants, but does not see everything."""

import random

from okey101.bots.greedy import Greedy
from okey101.bots.habits import can_show, discards_in_order, unfined
from okey101.rules.moves import Discard, Draw, Move
from okey101.rules.tiles import NAMES, points
from okey101.rules.view import View
from okey101.solver import best_turn

_MISSES_THE_DISCARD = 0.6
_MISSES_AN_OPENING = 0.35
_MISSES_A_TILE = 0.3
_FORGETS_THE_TABLE = 0.15
_SECOND_BEST_DISCARD = 0.4


class Novice:
    """What it overlooks is drawn once a turn, so a tile that it missed stays missed until the next."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def move(self, view: View) -> Move:
        seat, board = view.seat, view.board
        rng = random.Random(f"{self._seed:x} {seat} {board.turn} {board.indicator} {board.piles[seat]}")
        if can_show(view) or board.taken:
            return Greedy().move(view)
        if board.phase != "play":
            return Draw(seat) if rng.random() < _MISSES_THE_DISCARD else Greedy().move(view)
        rng.random()  # That one was for the neighbour's discard.
        missed = {tile for tile in NAMES if rng.random() < _MISSES_A_TILE} - {board.okey}
        # Even a beginner counts twice when the stock is about to end.
        misses_opening = rng.random() < _MISSES_AN_OPENING and not board.is_last_turn(seat)
        if board.openings[seat]:
            if moves := best_turn(view, [tile for tile in view.rack if tile in missed]):
                return moves[0]
        elif not misses_opening and not isinstance(move := Greedy().move(view), Discard):
            return move
        return _discard(view, rng)


def _discard(view: View, rng: random.Random) -> Move:
    board, free = view.board, unfined(view)
    tiles = discards_in_order(view)
    if rng.random() < _FORGETS_THE_TABLE and board.openings[view.seat]:
        return Discard(view.seat, max(tiles, key=lambda tile: (tile != board.okey, points(tile, board.okey))))
    if not free and not isinstance(move := Greedy().move(view), Discard):
        return move
    return Discard(view.seat, tiles[len(free) > 2 and rng.random() < _SECOND_BEST_DISCARD])
