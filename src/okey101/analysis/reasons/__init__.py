"""Why one turn is better than another, from what the seat could see.

The search gives only a loss. So the two turns are compared here, and of the differences that are facts of the
position, the one that accounts for the most points is the reason.
"""

from collections.abc import Iterable

from okey101.analysis.reasons.building import building
from okey101.analysis.reasons.feeding import feeding, feeding_fine, places_given
from okey101.analysis.reasons.last_turn import hedged, is_long_shot
from okey101.analysis.reasons.opening import opening, taking
from okey101.analysis.reasons.outright import fine, finish, okey_passed
from okey101.analysis.reasons.shedding import shedding, swap_tile_thrown
from okey101.analysis.reasons.turn import Finding, Turn
from okey101.bots.layouts import Moves
from okey101.rules.view import View

_LEAST_SHARE = 0.2
"""A difference that accounts for less of the loss than this is true, but is not the reason."""


def reason_for(seen: View, worse: Moves, better: Moves, loss: float) -> Finding | None:
    played, best = Turn(seen, worse), Turn(seen, better)
    fined = fine(played, best)
    if fined and best.left and loss <= 2 * fined.weight:
        return fined
    plain = okey_passed(played, best) or finish(played, best) or opening(played, best, loss)
    return hedged(plain, best) or fined or hedged(_weighed(played, best, loss), best)


def _weighed(played: Turn, best: Turn, loss: float) -> Finding | None:
    if not played.left:
        return None
    if not played.discard or not best.discard:
        return taking(played, best)
    fed = feeding_fine(played, best)
    if fed and fed.weight >= loss / 2:
        return fed
    found = [*filter(None, [fed]), *swap_tile_thrown(played, best)]
    if played.opened and best.opened:
        found += [*shedding(played, best), *places_given(played, best)]
    elif not played.opened and not best.opened:
        found += building(played, best)
    sure = [each for each in found if not is_long_shot(each, best)]
    # Rollouts take longer than facts, so only long shots come after them.
    return _heaviest(sure, loss) or _heaviest(feeding(played, best), loss) or _heaviest(found, loss)


def _heaviest(found: Iterable[Finding], loss: float) -> Finding | None:
    heavy = (each for each in found if each.weight >= _LEAST_SHARE * loss)
    return max(heavy, key=lambda each: each.weight, default=None)
