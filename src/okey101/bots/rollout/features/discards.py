"""The features of one discard: what the rack loses with the tile, and what the next seat may gain."""

from typing import NamedTuple

from okey101.bots.rollout.features.outlook import Outlook, best_near_meld, ends_to_come
from okey101.bots.rollout.features.situation import is_last_turn, live_tiles
from okey101.bots.rollout.mechanics.arranging import pair_count
from okey101.bots.rollout.mechanics.melds import may_lay_pairs
from okey101.bots.rollout.mechanics.state import BY_MELDS, BY_PAIRS, UNOPENED, Seat, World, seat_after
from okey101.bots.rollout.mechanics.tiles import (
    Tiles,
    beside,
    completing,
    copies,
    number_of,
    okeys,
    size,
    two_apart,
)
from okey101.solver.compiled import kernel
from okey101.solver.masks import COLUMN, FACES, count
from okey101.solver.records import Features


class Discarding(Features):
    number: int
    number_in_last_turn: int
    number_by_pairs: int
    has_a_place: int
    twin_is_loose: int
    twin_has_a_place: int
    twin_is_live: int
    breaks_a_pair: int
    could_make_a_pair: int
    breaks_a_needed_pair: int
    could_make_a_needed_pair: int
    """These weigh more, the more pairs matter to the seat; the last two also, the further off melds are."""
    breaks_an_opening_in_pairs: int
    lost_melding_draws: int
    """Draws that would no longer make a meld of loose tiles."""
    lost_melding_points: int
    lost_opening_draws: int
    lost_progress: int
    """The lost draws, weighed by how near to the minimum they would come."""
    lost_finishing_draws: int
    lost_near_meld: int
    """By how much the best meld that an okey could make of loose tiles drops."""
    lost_near_meld_when_freed: int
    """That, times the draws that would free an okey."""
    lost_draws_that_fit: int
    """Those of the lost draws that have another use."""
    lost_borrowing_draws: int
    lost_borrowing_points: int
    lost_other_draws: int
    lost_other_points: int
    could_replace: int
    """Whether it makes a meld with two tiles of the rack."""
    linking_draws: int
    """Draws that would link it to a run."""
    linking_draws_to_table: int
    two_links_away: int
    loose_beside: int
    loose_apart: int
    loose_of_its_number: int
    points_with_an_okey: int
    live_beside: int
    live_of_its_number: int
    places_to_come: int
    """At how many kinds of meld it would fit, of those that the others could still lay."""
    feeding_risk: int
    """How many live neighbours it has, if the next seat has not opened."""
    feeding_points: int
    feeding_fine: int


class Chances(NamedTuple):
    """What all the discards of a turn share."""

    live: Tiles
    melding: int
    borrowing: int
    any_meld: int
    """These three are the faces that make a meld: of loose tiles, of loose and spare ones, and of any."""
    short: int
    """Of the minimum, in points."""
    pairs_matter: int
    """From 0 to 3, where the pairs just suffice. With one to spare it is 1 again."""
    near_meld: int


@kernel
def chances_of(world: World, me: Seat, seen: Outlook) -> Chances:
    run_places, for_melds = world.rules.run_places, FACES * (me.opened != BY_PAIRS)
    if me.opened:
        short, pairs_matter = 0, int(may_lay_pairs(world, me.opened))
    else:
        short = max(me.minimum[BY_MELDS] - seen.value, 0)
        pairs_over = pair_count(seen.rack) - me.minimum[BY_PAIRS]
        pairs_matter = 1 if pairs_over > 0 else max(3 + pairs_over, 0)
    return Chances(
        live_tiles(world.game, me),
        completing(seen.loose.once, run_places) & for_melds,
        completing(seen.loose.once | seen.spare, run_places) & for_melds,
        completing(seen.rack.once, run_places) & for_melds,
        short,
        pairs_matter,
        best_near_meld(seen.loose.once),
    )


@kernel
def describe_discard(
    out: Discarding, world: World, me: Seat, seen: Outlook, chances: Chances, tile: int
) -> None:
    game, run_places, live = world.game, world.rules.run_places, chances.live
    number, loose, reach = number_of(tile), seen.loose.once, seen.reach
    next_to, apart, column = beside(tile) & FACES, two_apart(tile) & FACES, (COLUMN << number) & ~tile
    still_loose = (loose & ~tile) | seen.loose.twice
    lost_melding = chances.melding & ~completing(still_loose, run_places)
    lost_borrowing = chances.borrowing & ~completing(still_loose | seen.spare, run_places) & ~lost_melding
    lost_any = chances.any_meld & ~completing((seen.rack.once & ~tile) | seen.rack.twice, run_places)
    lost_other = lost_any & ~lost_melding & ~lost_borrowing
    lost_draws, short = copies(live, lost_melding), chances.short
    lost_openings = lost_draws * (3 * number >= short) + copies(live, lost_borrowing) * (2 * number >= short)
    lost_near_meld = chances.near_meld - best_near_meld(still_loose)
    links = copies(live, (reach.ups & (tile >> 1)) | (reach.downs & (tile << 1)))
    left = size(seen.loose) - 2 * okeys(seen.rack)
    is_twin, may_get_twin = (tile & seen.rack.twice) != 0, (tile & live.once) != 0
    pairs_matter, melds_are_off = chances.pairs_matter**2, min(short, 60) // 6
    usable = live.once | loose
    second_ups, second_downs = ((reach.ups & usable) << 1) & usable, ((reach.downs & usable) >> 1) & usable
    two_links = (second_ups << 1) | (second_downs >> 1)
    above, below, in_a_group = ends_to_come(live.once)
    feeds = seat_after(game, 1).opened == UNOPENED
    feeding_risk = feeds * copies(live, next_to | column | tile)

    out.number = number
    out.number_in_last_turn = number * is_last_turn(game)
    out.number_by_pairs = number * (me.opened == BY_PAIRS)
    out.has_a_place = (tile & loose) == 0
    out.twin_is_loose = (tile & seen.loose.twice) != 0
    out.twin_has_a_place = (tile & seen.rack.twice & ~seen.loose.twice) != 0
    out.twin_is_live = may_get_twin
    out.breaks_a_pair = pairs_matter * is_twin
    out.could_make_a_pair = pairs_matter * may_get_twin
    out.breaks_a_needed_pair = pairs_matter * melds_are_off * is_twin
    out.could_make_a_needed_pair = pairs_matter * melds_are_off * may_get_twin
    out.breaks_an_opening_in_pairs = is_twin and chances.pairs_matter == 3
    out.lost_melding_draws = lost_draws
    out.lost_melding_points = lost_draws * number
    out.lost_opening_draws = lost_openings * (short > 0)
    out.lost_progress = lost_draws * (min(max(3 * number + 32 - short, 0), 32) // 4) * (short > 0)
    out.lost_finishing_draws = lost_draws * (left <= 4) + links * (left <= 3)
    out.lost_near_meld = lost_near_meld
    out.lost_near_meld_when_freed = lost_near_meld * copies(live, seen.freeing)
    out.lost_draws_that_fit = copies(live, lost_melding & reach.fits)
    out.lost_borrowing_draws = copies(live, lost_borrowing)
    out.lost_borrowing_points = copies(live, lost_borrowing) * number
    out.lost_other_draws = copies(live, lost_other)
    out.lost_other_points = copies(live, lost_other) * number
    out.could_replace = (tile & chances.any_meld) != 0
    out.linking_draws = links
    out.linking_draws_to_table = copies(live, (game.ups & (tile >> 1)) | (game.downs & (tile << 1)))
    out.two_links_away = (tile & two_links) != 0
    out.loose_beside = count(loose & next_to)
    out.loose_apart = count(loose & apart)
    out.loose_of_its_number = count(loose & column)
    out.points_with_an_okey = number * ((loose & (next_to | apart | column)) != 0) * okeys(seen.rack)
    out.live_beside = copies(live, next_to)
    out.live_of_its_number = copies(live, column)
    out.places_to_come = count(tile & above) + count(tile & below) + count(tile & in_a_group)
    out.feeding_risk = feeding_risk
    out.feeding_points = feeding_risk * number
    out.feeding_fine = feeding_risk * number * world.rules.feeding_fine
