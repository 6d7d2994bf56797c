"""The state of the hand, whatever the seat holds."""

from okey101.bots.rollout.mechanics.state import BY_PAIRS, UNOPENED, Game, Seat, World, seat_after
from okey101.bots.rollout.mechanics.tiles import OKEY, Tiles, copies, plus
from okey101.solver.compiled import kernel
from okey101.solver.masks import FACES
from okey101.solver.records import Features

_MANY_TILES = 12
"""A rack of more is no nearer to finishing."""


class Situation(Features):
    bias: int
    """Always 1."""
    stock: int
    stock_is_empty: int
    last_turn: int
    last_two_turns: int
    stock_to_spare: int
    """How many tiles are left after the seat's last draw, if all draw."""
    others_opened: int
    others_with_pairs: int
    others_near_the_end: int
    """With at most four tiles."""
    others_at_the_end: int
    """With at most two."""
    fewest_tiles: int
    next_is_unopened: int
    tiles_of_next: int
    previous_is_unopened: int
    draws_that_fit: int
    live_okeys: int
    okey_swap: int
    feeding_fine: int
    add_when_opening: int
    rising_opening: int
    doubles_stack: int
    teams: int
    partner_is_unopened: int
    partner_near_the_end: int


@kernel
def live_tiles(game: Game, me: Seat) -> Tiles:
    seen = plus(Tiles(game.seen_once, game.seen_twice | me.twice), me.once)
    return Tiles(FACES & ~seen.twice, FACES & ~seen.once)


@kernel
def is_last_turn(game: Game) -> bool:
    """For the seat that has just drawn, if all go on drawing."""
    return game.stock < 4


@kernel
def describe_situation(out: Situation, world: World, me: Seat) -> None:
    game, rules = world.game, world.rules
    opened = with_pairs = near_the_end = at_the_end = 0
    fewest = _MANY_TILES
    for step in range(1, 4):
        other = seat_after(game, step)
        opened += other.opened != UNOPENED
        with_pairs += other.opened == BY_PAIRS
        near_the_end += other.tiles <= 4
        at_the_end += other.tiles <= 2
        fewest = min(fewest, other.tiles)
    partner = seat_after(game, 2)
    seen = plus(Tiles(game.seen_once, game.seen_twice | me.twice), me.once)

    out.bias = 1
    out.stock = game.stock
    out.stock_is_empty = game.stock == 0
    out.last_turn = is_last_turn(game)
    out.last_two_turns = game.stock < 8
    out.stock_to_spare = game.stock & 3
    out.others_opened = opened
    out.others_with_pairs = with_pairs
    out.others_near_the_end = near_the_end
    out.others_at_the_end = at_the_end
    out.fewest_tiles = fewest
    out.next_is_unopened = seat_after(game, 1).opened == UNOPENED
    out.tiles_of_next = min(seat_after(game, 1).tiles, _MANY_TILES)
    out.previous_is_unopened = seat_after(game, 3).opened == UNOPENED
    out.draws_that_fit = copies(live_tiles(game, me), game.fits)
    out.live_okeys = 2 - copies(seen, OKEY)
    out.okey_swap = rules.okey_swap
    out.feeding_fine = rules.feeding_fine
    out.add_when_opening = rules.add_when_opening
    out.rising_opening = rules.rising[1]  # Any rising opening raises the next seat's minimum.
    out.doubles_stack = rules.doubles_stack
    out.teams = rules.teams
    out.partner_is_unopened = rules.teams * (partner.opened == UNOPENED)
    out.partner_near_the_end = rules.teams * (partner.tiles <= 4)
