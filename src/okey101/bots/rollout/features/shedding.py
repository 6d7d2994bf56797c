"""The features of a rack that has opened, on its way to the finish."""

from okey101.bots.rollout.features.outlook import Outlook, ends_to_come, one_tile_away
from okey101.bots.rollout.features.situation import live_tiles
from okey101.bots.rollout.mechanics.melds import may_lay_pairs
from okey101.bots.rollout.mechanics.state import BY_MELDS, BY_PAIRS, Seat, World
from okey101.bots.rollout.mechanics.tiles import (
    among,
    completing,
    copies,
    highest_face,
    number_of,
    okeys,
    points,
    size,
    touching,
)
from okey101.solver.compiled import kernel
from okey101.solver.masks import FACES, count
from okey101.solver.records import Features


class Shedding(Features):
    by_pairs: int
    okeys: int
    tiles: int
    points: int
    held_value: int
    """Of the melds that are still on the rack."""
    spare_at_risk: int
    """Tiles that can be added, unless someone adds the twin first."""
    loose_tiles: int
    loose_points: int
    highest_loose: int
    loose_twins: int
    is_out: int
    """Whether all but a discard has a place."""
    is_out_with_an_okey: int
    one_left: int
    two_left: int
    three_left: int
    four_left: int
    """Whether at most so many loose tiles remain once the okeys have helped."""
    discard_is_fined: int
    loose_discard_is_fined: int
    one_away: int
    """Loose tiles that one live tile would link to a run."""
    one_away_points: int
    linking_draws: int
    near_a_meld: int
    """Loose tiles that one okey would put into a meld."""
    melding_draws: int
    melding_points: int
    borrowing_draws: int
    pairing_draws: int
    fitting_draws: int
    draws_for_others: int
    """Live tiles that fit the melds on the table."""
    finishing_draws: int
    """Next turn, roughly, after the best discard in this one."""
    hopeless_tiles: int
    hopeless_points: int
    may_get_a_place: int
    """Loose tiles that could fit a meld which someone has yet to lay."""
    swaps: int


@kernel
def describe_shedding(out: Shedding, world: World, me: Seat, seen: Outlook, way: int) -> None:
    """`way` is how the seat opened, or is about to."""
    game, run_places = world.game, world.rules.run_places
    live, loose, reach = live_tiles(game, me), seen.loose, seen.reach
    for_melds = FACES * (way == BY_MELDS)
    near_a_meld = loose.once & touching(loose.once) & for_melds
    melding = completing(loose.once, run_places) & for_melds
    borrowing = completing(loose.once | seen.spare, run_places) & touching(loose.once) & for_melds & ~melding
    one_away = loose.once & one_tile_away(reach, live.once)
    links = (reach.ups & (loose.once >> 1)) | (reach.downs & (loose.once << 1))
    may_pair = may_lay_pairs(world, way)
    shed_by_an_okey = 2 if near_a_meld else int(links != 0 or may_pair)
    left = size(loose) - shed_by_an_okey * okeys(seen.rack)
    hopeless = among(loose, ~one_away & ~near_a_meld)
    above, below, in_a_group = ends_to_come(live.once)

    out.by_pairs = way == BY_PAIRS
    out.okeys = okeys(seen.rack)
    out.tiles = size(seen.rack)
    out.points = points(seen.rack)
    out.held_value = seen.value
    out.spare_at_risk = count(seen.spare & live.once)
    out.loose_tiles = size(loose)
    out.loose_points = points(loose)
    out.highest_loose = number_of(highest_face(loose.once)) if loose.once else 0
    out.loose_twins = count(loose.twice)
    out.is_out = size(loose) <= 1
    out.is_out_with_an_okey = size(loose) == 0 and okeys(seen.rack) > 0
    out.one_left = left <= 1
    out.two_left = left <= 2
    out.three_left = left <= 3
    out.four_left = left <= 4
    out.discard_is_fined = (seen.rack.once & FACES & ~seen.table.fits) == 0
    out.loose_discard_is_fined = (loose.once & ~seen.table.fits) == 0
    out.one_away = count(one_away)
    out.one_away_points = points(among(loose, one_away))
    out.linking_draws = copies(live, links)
    out.near_a_meld = count(near_a_meld)
    out.melding_draws = copies(live, melding)
    out.melding_points = points(among(live, melding))
    out.borrowing_draws = copies(live, borrowing)
    out.pairing_draws = count(loose.once & live.once) * may_pair
    out.fitting_draws = copies(live, reach.fits)
    out.draws_for_others = copies(live, seen.table.fits)
    out.finishing_draws = copies(
        live, (reach.fits * (left <= 2)) | (links * (left <= 3)) | (melding * (left <= 4))
    )
    out.hopeless_tiles = size(hopeless)
    out.hopeless_points = points(hopeless)
    out.may_get_a_place = count(loose.once & (above | below | in_a_group))
    out.swaps = count(seen.rack.once & game.swaps)
