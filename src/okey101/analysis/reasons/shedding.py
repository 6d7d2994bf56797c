"""When both turns leave the seat opened: what stays on the rack, and its chances of leaving it."""

from collections import Counter
from collections.abc import Iterator

from okey101.analysis.reasons.turn import Finding, Turn
from okey101.analysis.review_types import Details
from okey101.bots.prospects import draws_that_lay
from okey101.rules.tiles import OKEY_POINTS, Tile, points, rack_points

_A_FINISH_SAVES = 110


def shedding(played: Turn, best: Turn) -> Iterator[Finding]:
    yield from _okeys(played, best)
    yield from _points_left(played, best)
    if best.after.board.stock_size and best.left and played.left:
        yield from _finishing(played, best)
        yield from _chances(played, best)


def _okeys(played: Turn, best: Turn) -> Iterator[Finding]:
    if len(best.swaps) > len(played.swaps):
        missed = best.named(Counter(best.swaps) - Counter(played.swaps))
        yield Finding("okey_swap_missed", Details(missed[0]), OKEY_POINTS)
    if played.okeys > best.okeys:
        yield Finding("okey_kept", Details(count=best.after.board.stock_size), OKEY_POINTS)
    elif played.okeys < best.okeys and played.laid[best.okey] > best.laid[best.okey]:
        yield Finding("okey_spent", Details(count=best.after.board.stock_size), OKEY_POINTS)


def _points_left(played: Turn, best: Turn) -> Iterator[Finding]:
    more, okey = (played.points - best.points) * played.factor, played.okey
    if more <= 0 or played.okeys != best.okeys:
        return
    unlaid = played.named(played.keeps_over(best) & (best.laid - played.laid))
    higher = 0
    if played.discard and best.discard in played.left and okey not in (best.discard, played.discard):
        higher = (points(best.discard or okey, okey) - points(played.discard, okey)) * played.factor
    if unlaid and rack_points(unlaid, okey) * played.factor >= higher:
        details = Details(tiles=unlaid, points=played.points, versus=best.points)
        yield Finding("tiles_not_laid", details, more)
    elif higher > 0:
        yield Finding("high_tile_kept", Details(played.discard, best.discard, points=higher), higher)


def _finishing(played: Turn, best: Turn) -> Iterator[Finding]:
    ways, fewer = (
        turn.copies([drawn for drawn, rack in turn.next_racks.items() if len(rack) == 1])
        for turn in (best, played)
    )
    if ways > fewer:
        weight = _A_FINISH_SAVES * (best.chance(ways) - best.chance(fewer))
        details = Details(tiles=best.named(list(best.left)), count=ways, versus=fewer)
        yield Finding("fewer_ways_to_finish", details, weight)


def _chances(played: Turn, best: Turn) -> Iterator[Finding]:
    """The tile that was discarded had better chances of reaching the table than the one that stayed."""
    thrown, kept = played.discard, best.discard
    if not thrown or not kept or thrown == kept or best.okey in (thrown, kept):
        return
    if thrown not in best.left or kept not in played.left:
        return
    wanted, awaited = _awaited(best, thrown), _awaited(played, kept)
    count, versus = best.copies(wanted), played.copies(awaited)
    if count > versus:
        weight = 30 * (best.chance(count) - best.chance(versus))
        details = Details(thrown, kept, best.named(wanted), count=count, versus=versus)
        yield Finding("likelier_tile_thrown", details, weight)


def _awaited(turn: Turn, tile: Tile) -> list[Tile]:
    return draws_that_lay(turn.after, tile, [each for each in turn.unseen if each != turn.okey])
