"""The kind of mistake that each reason belongs to."""

from okey101.analysis.review_types import MistakeKind

REASONS: dict[MistakeKind, tuple[str, ...]] = {
    "fine": ("fitting_discarded", "okey_discarded", "tile_returned", "okey_returned"),
    "opening": (
        "opening_missed",
        "pairs_opening_missed",
        "last_opening_missed",
        "last_pairs_opening_missed",
        "opening_by_taking_missed",
        "pairs_opening_by_taking_missed",
        "opened_too_soon",
        "pairs_too_soon",
        "melds_were_better",
        "pairs_were_better",
        "opening_and_adds_missed",
        "pairs_opening_and_adds_missed",
        "taken_to_open_too_soon",
    ),
    "building": (
        "meld_broken",
        "pair_broken",
        "fewer_ways_to_open",
        "near_meld_broken",
        "dead_tile_kept",
        "richer_meld_broken",
        "no_way_to_open",
        "loose_tile_kept",
        "nearly_dead_tile_kept",
        "high_spare_kept",
        "idle_tile_kept",
        "opening_pair_broken",
        "fewer_ways_to_pairs",
        "high_single_kept",
    ),
    "shedding": (
        "high_tile_kept",
        "tiles_not_laid",
        "take_missed",
        "draw_was_better",
        "likelier_tile_thrown",
        "next_turn_spoilt",
        "stuck_tile_kept",
        "soon_addable_thrown",
        "partner_tile_laid",
        "twin_still_to_come",
    ),
    "okey": (
        "okey_kept",
        "okey_spent",
        "okey_swap_missed",
        "okey_by_taking_missed",
        "take_cost_okey",
        "swap_tile_thrown",
        "okey_not_taken",
    ),
    "finish": (
        "finish_missed",
        "finish_by_taking_missed",
        "finish_with_okey_missed",
        "okey_finish_missed",
        "finished_without_okey",
        "elden_given_up",
        "fewer_ways_to_finish",
        "finished_before_partner_opened",
        "finished_before_partner_shed",
        "no_way_to_finish",
        "okey_finish_by_drawing_missed",
    ),
    "feeding": (
        "feeding_risked",
        "feeding_likelier",
        "neighbour_fed",
        "neighbour_helped_to_open",
        "place_given",
        "extra_turn_missed",
    ),
    "other": ("indicator_missed",),
}
"""Every code that a mistake can get. Stored reviews hold them, so none may be renamed."""

_KINDS: dict[str | None, MistakeKind] = {code: kind for kind, codes in REASONS.items() for code in codes}


def kind_of(reason: str | None) -> MistakeKind:
    return _KINDS.get(reason, "other")
