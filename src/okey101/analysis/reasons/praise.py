"""A hard decision made well is one where the obvious turn would have been a mistake, for a known reason."""

from okey101.bots.greedy import Greedy
from okey101.bots.layouts import Moves
from okey101.rules.moves import Discard, Draw
from okey101.rules.turn import preview
from okey101.rules.view import View

_MISTAKES_AVOIDED = {
    "well_waited": ("opened_too_soon", "taken_to_open_too_soon"),
    "well_waited_for_elden": ("elden_given_up",),
    "well_passed_on_pairs": ("pairs_too_soon",),
    "well_kept_pair": ("pair_broken",),
    "well_kept_ways_to_open": ("fewer_ways_to_open", "no_way_to_open"),
    "well_kept_ways_to_pairs": ("opening_pair_broken", "fewer_ways_to_pairs"),
    "well_kept_near_meld": ("near_meld_broken", "loose_tile_kept", "idle_tile_kept"),
    "well_dropped_dead_tile": ("dead_tile_kept", "nearly_dead_tile_kept"),
    "well_kept_likely_tile": ("likelier_tile_thrown", "stuck_tile_kept", "soon_addable_thrown"),
    "well_kept_swap_tile": ("swap_tile_thrown",),
    "well_kept_partner_tile": ("partner_tile_laid",),
    "well_kept_ways_to_finish": ("fewer_ways_to_finish", "no_way_to_finish"),
    "well_kept_okey": ("okey_spent", "take_cost_okey", "finished_without_okey"),
    "well_waited_for_partner": ("finished_before_partner_opened", "finished_before_partner_shed"),
    "well_drawn": ("draw_was_better",),
}
PRAISES = {reason: praise for praise, reasons in _MISTAKES_AVOIDED.items() for reason in reasons}
"""By the reason that the obvious turn would have got. Both sentences take the same details."""


def obvious_turn(seen: View) -> Moves:
    """What `greedy` plays, up to its draw or its discard."""
    move = Greedy().move(seen)
    return (move,) if isinstance(move, Draw | Discard) else (move, *obvious_turn(preview(seen, move)))
