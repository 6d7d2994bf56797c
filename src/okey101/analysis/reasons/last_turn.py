"""The reasons that hold only if the seat plays again, and what becomes of them as the stock ends."""

from msgspec.structs import replace

from okey101.analysis.mistake_kinds import REASONS
from okey101.analysis.reasons.turn import Finding, Turn

_NEED_ANOTHER_TURN = {
    *REASONS["building"],
    "opened_too_soon",
    "taken_to_open_too_soon",
    "pairs_too_soon",
    "elden_given_up",
    "next_turn_spoilt",
    "likelier_tile_thrown",
    "stuck_tile_kept",
    "soon_addable_thrown",
    "twin_still_to_come",
    "partner_tile_laid",
    "okey_spent",
    "take_cost_okey",
    "swap_tile_thrown",
    "finished_without_okey",
    "fewer_ways_to_finish",
    "no_way_to_finish",
    "place_given",
}


def is_long_shot(found: Finding, best: Turn) -> bool:
    """Whether it needs a turn that comes only if others take discards instead of drawing."""
    return found.code in _NEED_ANOTHER_TURN and best.seen.board.is_last_turn(best.seen.seat)


def hedged(found: Finding | None, best: Turn) -> Finding | None:
    """A long shot says that it is one, and is no reason at all if this turn empties the stock."""
    if not found or not is_long_shot(found, best):
        return found
    if best.seen.board.is_surely_last_turn(best.seen.seat) or not best.stock:
        return None
    return found._replace(details=replace(found.details, last_turn=True))
