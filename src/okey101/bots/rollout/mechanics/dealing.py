"""Dealing the hidden tiles so that they fit the public play. Nothing is ruled out, only made unlikely."""

import numpy as np

from okey101.bots.rollout.mechanics.arranging import pair_count, value_of
from okey101.bots.rollout.mechanics.moves import survey_table
from okey101.bots.rollout.mechanics.state import (
    BY_MELDS,
    BY_PAIRS,
    UNOPENED,
    Game,
    Hidden,
    HiddenRack,
    Seat,
    World,
)
from okey101.bots.rollout.mechanics.tiles import Tiles, completing, plus
from okey101.solver.compiled import kernel
from okey101.solver.masks import lowest
from okey101.solver.runs import Book

_HELD_BACK = 24
"""The odds, out of 256, that a player keeps a meld or an opening that they could have laid."""
_MULTIPLIER, _INCREMENT, _HALF = np.uint64(6364136223846793005), np.uint64(1442695040888963407), np.uint64(32)
"""Knuth's linear congruential generator, of which only the upper half is random enough."""


@kernel
def random_below(hidden: Hidden, bound: int) -> int:
    hidden.random = hidden.random * _MULTIPLIER + _INCREMENT
    return (int(np.int64(hidden.random >> _HALF)) * bound) >> 32


@kernel
def _fill_rack(world: World, guess: HiddenRack, opened: int, left: int) -> Tiles:
    """Move the seat's tiles to the end of the first `left` of the pool."""
    hidden, rack = world.hidden, Tiles(guess.known_once, guess.known_twice)
    for last in range(left - 1, left - 1 - guess.missing, -1):
        would_be_laid = 0
        if opened != UNOPENED:
            would_be_laid = completing(rack.once, world.rules.run_places) if opened == BY_MELDS else rack.once
        while True:
            # One number picks a tile, and its last byte decides whether the tile stays.
            luck = random_below(hidden, (last + 1) << 8)
            pick, tile = luck >> 8, hidden.pool[luck >> 8]
            odds = guess.odds[lowest(tile)]
            if (luck & 255) <= (min(odds, _HELD_BACK) if tile & would_be_laid else odds):
                break
        hidden.pool[pick], hidden.pool[last] = hidden.pool[last], tile
        rack = plus(rack, tile)
    return rack


@kernel
def _could_open(book: Book, world: World, seat: Seat, rack: Tiles) -> bool:
    return pair_count(rack) >= seat.minimum[BY_PAIRS] or value_of(book, world, rack) >= seat.minimum[BY_MELDS]


@kernel
def deal_hidden(book: Book, world: World, game: Game) -> None:
    hidden = world.hidden
    left = hidden.pool_size
    for index in range(4):
        seat, guess = game.seats[hidden.order[index]], hidden.racks[hidden.order[index]]
        while True:
            rack = _fill_rack(world, guess, seat.opened, left)
            is_unlikely = (
                guess.passed != 0 and seat.opened == UNOPENED and _could_open(book, world, seat, rack)
            )
            if not is_unlikely or random_below(hidden, 256) < _HELD_BACK:
                break
        guess.once, guess.twice = rack
        left -= guess.missing
    for last in range(left - 1, 0, -1):
        pick = random_below(hidden, last + 1)
        hidden.pool[pick], hidden.pool[last] = hidden.pool[last], hidden.pool[pick]


@kernel
def start_from(world: World, position: Game) -> None:
    """Racks that the position lacks are those dealt last."""
    world.game, world.entries = position, 0
    survey_table(world, 0)
    for number in range(4):
        seat, dealt = world.game.seats[number], world.hidden.racks[number]
        if not seat.once:
            seat.once, seat.twice = dealt.once, dealt.twice
