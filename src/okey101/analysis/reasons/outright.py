"""Differences that the score sheet shows at once: a finish, the indicator, a fine."""

from okey101.analysis.reasons.turn import Finding, Turn
from okey101.analysis.review_types import Details
from okey101.rules.fines import FINE
from okey101.rules.seats import partner


def okey_passed(played: Turn, best: Turn) -> Finding | None:
    return Finding("okey_not_taken", Details()) if best.taken == best.okey != played.taken else None


def finish(played: Turn, best: Turn) -> Finding | None:
    if best.left:
        return None if played.left else _finished_too_soon(played, best)
    if not played.left:
        doubles = best.discard == best.okey != played.discard
        return Finding("okey_finish_missed", Details(played.discard)) if doubles else None
    if best.taken and not played.taken:
        return Finding("finish_by_taking_missed", Details(best.taken))
    if best.discard == best.okey:
        return Finding("finish_with_okey_missed", Details(count=len(played.left)))
    return Finding("finish_missed", Details(best.discard))


def _finished_too_soon(played: Turn, best: Turn) -> Finding | None:
    board = played.after.board
    mate = partner(played.seen.seat, board.teams)
    if played.taken and not best.discard and played.okey not in (played.taken, played.discard):
        count = best.copies(tile for tile, rack in best.next_racks.items() if rack == (best.okey,))
        if count:
            return Finding("okey_finish_by_drawing_missed", Details(played.taken, count=count))
    if not best.stock:
        return None
    if played.discard != played.okey and best.okeys:
        return Finding("finished_without_okey", Details(count=played.stock))
    if mate is None or board.rules.partner_cleared:
        return None
    if not board.openings[mate]:
        return Finding("finished_before_partner_opened", Details(count=played.stock))
    return Finding("finished_before_partner_shed", Details(count=board.rack_sizes[mate]))


def fine(played: Turn, best: Turn) -> Finding | None:
    """A fine that the better turn does not pay, or the bonus that only it earns."""
    if sum(each.points for each in played.fines) <= sum(each.points for each in best.fines):
        return None
    paid, also = ({each.reason: each for each in turn.fines} for turn in (played, best))
    for reason, each in paid.items():
        if each.points > 0 and reason not in also:
            if each.tile == played.okey:
                return Finding("okey_returned" if reason == "tile_returned" else reason, Details(), FINE)
            return Finding(reason, Details(each.tile), FINE)
    if "indicator_shown" in also and "indicator_shown" not in paid:
        return Finding("indicator_missed", Details(best.after.board.indicator), FINE)
    return None
