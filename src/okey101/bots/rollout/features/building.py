"""The features of a rack on its way to the opening."""

from okey101.bots.rollout.features.outlook import Outlook, best_near_meld, one_tile_away
from okey101.bots.rollout.features.situation import live_tiles
from okey101.bots.rollout.mechanics.arranging import pair_count
from okey101.bots.rollout.mechanics.state import BY_MELDS, BY_PAIRS, Seat, World
from okey101.bots.rollout.mechanics.tiles import (
    among,
    completing,
    copies,
    from_number,
    okeys,
    points,
    size,
)
from okey101.solver.compiled import kernel
from okey101.solver.masks import count
from okey101.solver.records import Features


class Building(Features):
    points_short: int
    points_over: int
    is_ready: int
    within_an_add: int
    """At most 10 points short."""
    within_a_meld: int
    """At most 30."""
    pairs_short: int
    pairs_are_ready: int
    one_pair_short: int
    pairing_draws: int
    okeys: int
    points: int
    loose_tiles: int
    loose_points: int
    loose_that_fit: int
    loose_one_away: int
    melding_draws: int
    """Draws that make a meld of loose tiles."""
    melding_points: int
    borrowing_draws: int
    """Draws that make one with the help of spare tiles."""
    borrowing_points: int
    extending_draws: int
    opening_draws: int
    """Of these three kinds, those that should reach the minimum."""
    other_draws: int
    """Draws that make a meld only by breaking another."""
    freeing_draws: int
    """Draws that free an okey."""
    best_near_meld: int
    """The highest loose number that an okey would put into a meld."""
    near_elden: int
    """From 0, with six loose tiles or more, to 5."""
    pairs_for_want_of_melds: int


@kernel
def describe_building(out: Building, world: World, me: Seat, seen: Outlook) -> None:
    run_places, live = world.rules.run_places, live_tiles(world.game, me)
    short = me.minimum[BY_MELDS] - seen.value
    pairs_short = me.minimum[BY_PAIRS] - pair_count(seen.rack)
    melding = completing(seen.loose.once, run_places)
    borrowing = completing(seen.loose.once | seen.spare, run_places) & ~melding
    any_meld = completing(seen.rack.once, run_places)
    extending = seen.reach.fits & any_meld & ~melding & ~borrowing
    # A new meld brings about three times the drawn number, a borrowing one twice, and an add once.
    opening = (
        (melding & from_number((short + 2) // 3))
        | (borrowing & from_number((short + 1) // 2))
        | (extending & from_number(short))
    )

    out.points_short = min(max(short, 0), 70)
    out.points_over = min(max(-short, 0), 30)
    out.is_ready = short <= 0
    out.within_an_add = short <= 10
    out.within_a_meld = short <= 30
    out.pairs_short = min(max(pairs_short, 0), 3)
    out.pairs_are_ready = pairs_short <= 0
    out.one_pair_short = pairs_short == 1
    out.pairing_draws = count(seen.rack.once & live.once) * (pairs_short == 1)
    out.okeys = okeys(seen.rack)
    out.points = points(seen.rack)
    out.loose_tiles = size(seen.loose)
    out.loose_points = points(seen.loose)
    out.loose_that_fit = count(seen.loose.once & seen.table.fits)
    out.loose_one_away = count(seen.loose.once & one_tile_away(seen.reach, live.once))
    out.melding_draws = copies(live, melding)
    out.melding_points = points(among(live, melding))
    out.borrowing_draws = copies(live, borrowing)
    out.borrowing_points = points(among(live, borrowing))
    out.extending_draws = copies(live, extending)
    out.opening_draws = copies(live, opening)
    out.other_draws = copies(live, any_meld & ~melding & ~borrowing & ~extending)
    out.freeing_draws = copies(live, seen.freeing)
    out.best_near_meld = best_near_meld(seen.loose.once)
    out.near_elden = max(6 - size(seen.loose), 0)
    out.pairs_for_want_of_melds = (pairs_short <= 1) * min(max(short, 0), 50)
