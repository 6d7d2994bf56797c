"""Before opening, when the two turns differ in the discard: what each tile did for the rack."""

from collections.abc import Iterator

from okey101.analysis.reasons.near_melds import awaited
from okey101.analysis.reasons.turn import Finding, Turn, discards
from okey101.analysis.review_types import Details
from okey101.bots.prospects import GOING_FOR_PAIRS, meld_value, pair_count
from okey101.rules.scoring import UNOPENED
from okey101.rules.tiles import Tile, points
from okey101.solver import solve

_OPENING_SAVES = UNOPENED - 40
_A_POINT_OF_MELDS = 2.0
"""About what each point toward the opening saves."""
_NEARLY_DEAD = 1


def building(played: Turn, best: Turn) -> Iterator[Finding]:
    tiles = discards(played, best)
    if not tiles or not best.stock:
        return
    (thrown, kept), board = tiles, played.seen.board
    value, lower = meld_value(best.left, board), meld_value(played.left, board)
    if value > lower:
        yield Finding("meld_broken", Details(thrown, size=value, versus=lower), _OPENING_SAVES)
    pairs = pair_count(best.left, board)
    if pairs > pair_count(played.left, board) and pairs >= GOING_FOR_PAIRS - 1:
        weight = _OPENING_SAVES / 5 ** max(board.minimum(played.seen.seat, "pairs") - pairs, 1)
        yield Finding("pair_broken", Details(thrown, size=pairs, versus=pairs - 1), weight)

    ways, fewer = _ways_to_open(best), _ways_to_open(played)
    if ways > fewer:
        weight = _OPENING_SAVES * (best.chance(ways) - best.chance(fewer))
        code = "fewer_ways_to_open" if fewer else "no_way_to_open"
        yield Finding(code, Details(thrown, kept, count=ways, versus=fewer), weight)
    if value != lower:
        return
    wanted, needed = _gains(thrown, best, played), _gains(kept, played, best)
    yield from _near_melds(best, Details(thrown, kept), wanted, needed)
    more = points(kept, board.okey) - points(thrown, board.okey)
    if more > 0 and ways >= fewer and best.copies(wanted) >= best.copies(needed):
        yield Finding("high_spare_kept", Details(thrown, kept, points=more), more / 2)


def _ways_to_open(turn: Turn) -> int:
    """How many of the unseen tiles, drawn next, would let the rack open."""
    board = turn.seen.board
    value, pairs = board.minimum(turn.seen.seat, "melds"), board.minimum(turn.seen.seat, "pairs")
    solved = {tile: solve((*turn.left, tile), board.indicator, board.rules) for tile in turn.unseen}
    return turn.copies(tile for tile, found in solved.items() if found.value >= value or found.pairs >= pairs)


def _gains(tile: Tile, keeping: Turn, throwing: Turn) -> dict[Tile, int]:
    """By each tile that this one waits for, seen or not: how much more the melds would then be worth."""
    board = keeping.seen.board
    gains = {
        drawn: meld_value((*keeping.left, drawn), board) - meld_value((*throwing.left, drawn), board)
        for drawn in awaited(tile, keeping.left, board)
        if keeping.seen.rack.count(drawn) < 2
    }
    return {drawn: gain for drawn, gain in gains.items() if gain > 0}


def _near_melds(
    best: Turn, pair: Details, wanted: dict[Tile, int], needed: dict[Tile, int]
) -> Iterator[Finding]:
    """`wanted` are the gains of the tile that was thrown, and `needed` those of the one that stayed."""

    def worth(gains: dict[Tile, int]) -> float:
        return _A_POINT_OF_MELDS * sum(gain * best.chance(best.unseen[tile]) for tile, gain in gains.items())

    def most(gains: dict[Tile, int]) -> int:
        return max((gain for tile, gain in gains.items() if best.unseen[tile]), default=0)

    thrown, kept, weight = pair.tile, pair.other, worth(wanted) - worth(needed)
    count, versus = best.copies(wanted), best.copies(needed)
    if count > versus and needed and versus <= _NEARLY_DEAD:
        code = "nearly_dead_tile_kept" if versus else "dead_tile_kept"
        yield Finding(code, Details(thrown, kept, tuple(needed), count=count), weight)
    elif count > versus:
        live = tuple(tile for tile in wanted if best.unseen[tile])
        code = "near_meld_broken" if versus else "loose_tile_kept"
        yield Finding(code, Details(thrown, kept, live, count=count, versus=versus), weight)
    elif most(wanted) > most(needed):
        details = Details(thrown, kept, points=most(wanted), versus=most(needed))
        yield Finding("richer_meld_broken", details, weight)
