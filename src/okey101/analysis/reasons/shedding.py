"""When both turns leave the seat opened: what stays on the rack, and its chances of leaving it."""

from collections import Counter
from collections.abc import Iterator

from okey101.analysis.reasons.near_melds import companions
from okey101.analysis.reasons.turn import Finding, Turn, discards
from okey101.analysis.review_types import Details
from okey101.bots.prospects import draws_that_lay
from okey101.rules.tiles import OKEY_POINTS, Tile, face, points, rack_points

_A_FINISH_SAVES = 70
_A_SPARE_OKEY_SAVES = 25
_A_SWAP_SAVES = 60
_A_TILE_LAID_SAVES = 20
"""Besides its own points: those of the tiles that go with it, and a step toward the finish."""
_FINISH_IN_SIGHT = 4
"""With more tiles than this stuck on the rack, hardly a draw finishes."""


def shedding(played: Turn, best: Turn) -> Iterator[Finding]:
    yield from _okeys(played, best)
    yield from _points_left(played, best)
    if best.stock and best.left and played.left:
        yield from _next_turn(played, best)
        yield from _finishing(played, best)
        yield from _chances(played, best)
        yield from _partners(played, best)


def swap_tile_thrown(played: Turn, best: Turn) -> Iterator[Finding]:
    """Opened or not, a tile that can replace an okey on the table is worth nearly that okey."""
    swaps = {tile for meld in best.after.board.melds for tile, _ in meld.swaps}
    if best.stock and played.discard in swaps.intersection(best.left).difference(played.left):
        yield Finding("swap_tile_thrown", Details(played.discard), _A_SWAP_SAVES)


def _okeys(played: Turn, best: Turn) -> Iterator[Finding]:
    if len(best.swaps) > len(played.swaps):
        missed = best.named(Counter(best.swaps) - Counter(played.swaps))
        yield Finding("okey_swap_missed", Details(missed[0]), OKEY_POINTS)
    if played.okeys > best.okeys and best.laid[best.okey] > played.laid[best.okey]:
        yield Finding("okey_kept", Details(count=best.stock), OKEY_POINTS)
    if played.okeys < best.okeys and played.laid[best.okey] > best.laid[best.okey] and best.stock:
        yield Finding("okey_spent", Details(count=best.stock), _A_SPARE_OKEY_SAVES)


def _points_left(played: Turn, best: Turn) -> Iterator[Finding]:
    okey, left, less = played.okey, played.points * played.factor, best.points * best.factor
    if left <= less or played.okeys != best.okeys:
        return
    unlaid = played.named(played.keeps_over(best) & (best.laid - played.laid))
    tiles = discards(played, best)
    higher = points(tiles[1], okey) - points(tiles[0], okey) if tiles and tiles[1] in played.left else 0
    if unlaid and rack_points(unlaid, okey) >= higher:
        yield Finding("tiles_not_laid", Details(tiles=unlaid, points=less, versus=left), left - less)
    elif tiles and higher > 0:
        more = higher * played.factor
        yield Finding("high_tile_kept", Details(*tiles, points=more), min(more, left - less))


def _next_turn(played: Turn, best: Turn) -> Iterator[Finding]:
    """Tiles that need only time: the next turn can lay them, whatever it draws."""
    ready = Counter(best.left) - Counter(best.stuck)
    lost = best.named(ready & (Counter(played.stuck) + Counter([played.discard or best.okey])))
    left, less = (rack_points(turn.stuck, turn.okey) * turn.factor for turn in (played, best))
    if lost and len(played.stuck) > len(best.stuck) and left > less and best.stock >= 4:
        details = Details(
            tiles=lost, points=less, versus=left, okeys=min(best.okeys_over(played), ready[best.okey])
        )
        yield Finding("next_turn_spoilt", details, left - less + _A_TILE_LAID_SAVES / 2)


def _finishing(played: Turn, best: Turn) -> Iterator[Finding]:
    held = best.named(best.keeps_over(played))
    if not held or len(best.stuck) > _FINISH_IN_SIGHT:
        return
    if (ways := _ways_to_finish(best)) and ways > (fewer := _ways_to_finish(played)):
        weight = _A_FINISH_SAVES * (best.chance(ways) - best.chance(fewer))
        code = "fewer_ways_to_finish" if fewer else "no_way_to_finish"
        details = Details(tiles=held, count=ways, versus=fewer, okeys=best.okeys_over(played))
        yield Finding(code, details, weight)


def _ways_to_finish(turn: Turn) -> int:
    return turn.copies(drawn for drawn, rack in turn.next_racks.items() if len(rack) == 1)


def _chances(played: Turn, best: Turn) -> Iterator[Finding]:
    """The tile that was thrown had better chances of reaching the table than the one that stayed."""
    tiles = discards(played, best)
    if not tiles or tiles[0] not in best.stuck or tiles[1] not in played.stuck or best.okeys or played.okeys:
        return
    thrown, kept = tiles
    wanted = _awaited(best, thrown)
    count, versus = best.copies(wanted), played.copies(_awaited(played, kept))
    if count <= versus:
        return
    board = best.after.board
    # A tile that fits the table counts for more, since anyone may add it.
    bridges = [tile for tile in wanted if board.fits(tile) and _is_next_to(tile, thrown, best.okey)]
    weight = _saves(best, thrown) * (best.chance(count + best.copies(bridges)) - best.chance(versus))
    if bridges == list(wanted):
        yield Finding("soon_addable_thrown", Details(thrown, kept, wanted), weight)
    elif wanted == (thrown,) and not board.fits(thrown) and board.may_lay(best.seen.seat, "pairs"):
        yield Finding("twin_still_to_come", Details(thrown, kept), weight)
    else:
        code = "likelier_tile_thrown" if versus else "stuck_tile_kept"
        yield Finding(code, Details(thrown, kept, wanted, count=count, versus=versus), weight)


def _partners(played: Turn, best: Turn) -> Iterator[Finding]:
    """A tile was laid that another, still on the rack, needed for a meld."""
    early = played.named(best.keeps_over(played) & (played.laid - best.laid))
    if not early or best.okeys or played.okeys:
        return
    for tile in played.named(set(played.stuck) & set(best.stuck)):
        wanted = _awaited(best, tile)
        count, versus = best.copies(wanted), played.copies(_awaited(played, tile))
        if count > versus:
            weight = _saves(best, tile) * (best.chance(count) - best.chance(versus))
            yield Finding("partner_tile_laid", Details(tile, tiles=early, count=count, versus=versus), weight)


def _saves(turn: Turn, tile: Tile) -> int:
    return _A_TILE_LAID_SAVES + points(tile, turn.okey) * turn.factor


def _awaited(turn: Turn, tile: Tile) -> tuple[Tile, ...]:
    """The unseen tiles that could share a meld of three with it, and would get it onto the table."""
    near = [each for each in companions(tile, turn.after.board) if turn.unseen[each]]
    return turn.named(draws_that_lay(turn.after, tile, near))


def _is_next_to(one: Tile, other: Tile, okey: Tile) -> bool:
    (colour, number), (other_colour, other_number) = face(one, okey), face(other, okey)
    return colour == other_colour and (number - other_number) % 13 in (1, 12)
