"""Dealing the hidden tiles so that they fit the public play. Nothing is ruled out, only made unlikely."""

import numpy as np

from okey101.bots.rollout.opening import solve_rack
from okey101.bots.rollout.racks import completing, more, okeys
from okey101.bots.rollout.state import BY_MELDS, BY_PAIRS, UNOPENED, UNSOLVED
from okey101.solver.compiled import Record, kernel
from okey101.solver.masks import FACES, count, lowest

_HELD_BACK = 24
"""The odds, out of 256, that a player keeps a meld or an opening that they could have laid."""
_MULTIPLIER, _INCREMENT, _HALF = np.uint64(6364136223846793005), np.uint64(1442695040888963407), np.uint64(32)


@kernel
def _below(sim: Record, bound: int) -> int:
    sim.random = sim.random * _MULTIPLIER + _INCREMENT
    return np.int64(sim.random >> _HALF) * bound >> 32  # type: ignore[return-value]


@kernel
def _fill_rack(sim: Record, seat: int, opened: int, left: int) -> tuple[int, int]:
    """Move the seat's tiles to the end of the first `left` of the pool."""
    once, twice = sim.known_once[seat], sim.known_twice[seat]
    for last in range(left - 1, left - 1 - sim.missing[seat], -1):
        laid = 0 if opened == UNOPENED else completing(once, sim.wrap) if opened == BY_MELDS else once
        while True:
            luck = _below(sim, last + 1 << 8)
            tile = sim.pool[luck >> 8]
            odds = sim.odds[seat, lowest(tile)]
            if luck & 255 <= (min(odds, _HELD_BACK) if tile & laid else odds):
                break
        sim.pool[luck >> 8], sim.pool[last] = sim.pool[last], tile
        once, twice = more(once, twice, tile)
    return once, twice


@kernel
def deal_hidden(book: Record, sim: Record, game: Record) -> None:
    left = sim.pool_size
    for index in range(4):
        seat = sim.order[index]
        public, dealt = game.seats[seat], sim.dealt[seat]
        while sim.missing[seat] or sim.known_once[seat]:
            dealt.once, dealt.twice = _fill_rack(sim, seat, public.opened, left)
            if public.opened:
                break
            dealt.value = UNSOLVED
            solve_rack(book, sim, dealt)
            pairs = count(dealt.twice & FACES) + okeys(dealt.once, dealt.twice)
            can_open = dealt.value >= public.minimum[BY_MELDS] or pairs >= public.minimum[BY_PAIRS]
            if not (can_open and sim.passed[seat]) or _below(sim, 256) < _HELD_BACK:
                break
        left -= sim.missing[seat]
    for last in range(left - 1, 0, -1):
        pick = _below(sim, last + 1)
        sim.pool[pick], sim.pool[last] = sim.pool[last], sim.pool[pick]
