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
    ),
    "building": (
        "meld_broken",
        "pair_broken",
        "fewer_ways_to_open",
        "near_meld_broken",
        "near_meld_for_loose",
        "dead_tile_kept",
        "richer_meld_broken",
    ),
    "shedding": (
        "high_tile_kept",
        "high_tile_kept_closed",
        "tiles_not_laid",
        "take_missed",
        "draw_was_better",
        "likelier_tile_thrown",
    ),
    "okey": ("okey_kept", "okey_spent", "okey_swap_missed", "okey_by_taking_missed"),
    "finish": (
        "finish_missed",
        "finish_by_taking_missed",
        "finish_with_okey_missed",
        "okey_finish_missed",
        "finished_before_partner",
        "finished_without_okey",
        "elden_given_up",
        "fewer_ways_to_finish",
    ),
    "feeding": ("feeding_risked", "feeding_likelier"),
    "other": ("indicator_missed",),
}
"""Every code that a mistake can get. Stored reviews hold them, so none may be renamed."""

_KINDS: dict[str | None, MistakeKind] = {code: kind for kind, codes in REASONS.items() for code in codes}


def kind_of(reason: str | None) -> MistakeKind:
    return _KINDS.get(reason, "other")
