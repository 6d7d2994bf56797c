"""Before opening, when the two turns differ in the discard: what each tile did for the rack."""

from collections.abc import Iterator
from typing import NamedTuple

from okey101.analysis.reasons.near_melds import awaited, has_partner
from okey101.analysis.reasons.turn import Finding, Turn, discards
from okey101.analysis.review_types import Details
from okey101.bots.prospects import GOING_FOR_PAIRS, meld_value, pair_count
from okey101.rules.scoring import UNOPENED
from okey101.rules.tiles import Tile, points, without
from okey101.solver import solve

_OPENING_SAVES = UNOPENED - 40
_A_POINT_OF_MELDS = 2.0
"""About what each point toward the opening saves."""
_NEARLY_DEAD = 1


class _Ways(NamedTuple):
    """How many of the unseen tiles, drawn next, would let the rack open."""

    melds: int
    pairs: int
    either: int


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
        weight = _OPENING_SAVES / 5 ** max(board.minimum(played.seen.seat, "pairs") - pairs, 0)
        yield Finding("pair_broken", Details(thrown, size=pairs, versus=pairs - 1), weight)

    ways, fewer = _ways_to_open(best), _ways_to_open(played)
    yield from _fewer_ways(played, best, ways, fewer)
    more = points(kept, board.okey) - points(thrown, board.okey)
    is_dearer = more > 0 and ways.either >= fewer.either
    if is_dearer and fewer.pairs and not fewer.melds and pairs == pair_count(played.left, board):
        details = Details(thrown, kept, size=pairs, points=2 * more)
        yield Finding("high_single_kept", details, 2 * more * best.chance(fewer.pairs))
    if value != lower:
        return
    wanted, needed = _gains(thrown, best, played), _gains(kept, played, best)
    yield from _near_melds(played, best, Details(thrown, kept), wanted, needed)
    if is_dearer and best.copies(wanted) >= best.copies(needed):
        yield Finding("high_spare_kept", Details(thrown, kept, points=more), more / 2)


def _ways_to_open(turn: Turn) -> _Ways:
    board = turn.seen.board
    value, pairs = board.minimum(turn.seen.seat, "melds"), board.minimum(turn.seen.seat, "pairs")
    solved = {tile: solve((*turn.left, tile), board.indicator, board.rules) for tile in turn.unseen}
    by_melds = {tile for tile, found in solved.items() if found.value >= value}
    by_pairs = {tile for tile, found in solved.items() if found.pairs >= pairs}
    return _Ways(turn.copies(by_melds), turn.copies(by_pairs), turn.copies(by_melds | by_pairs))


def _fewer_ways(played: Turn, best: Turn, ways: _Ways, fewer: _Ways) -> Iterator[Finding]:
    """The sentence counts one kind of opening, and names it: the kind that lost more."""
    board, thrown, kept = played.seen.board, played.discard, best.discard
    by_melds, by_pairs = ways.melds - fewer.melds, ways.pairs - fewer.pairs
    if ways.either <= fewer.either or max(by_melds, by_pairs) <= 0:
        return
    weight = _OPENING_SAVES * (best.chance(ways.either) - best.chance(fewer.either))
    if by_melds >= by_pairs:
        code = "fewer_ways_to_open" if fewer.melds else "no_way_to_open"
        yield Finding(code, Details(thrown, kept, count=ways.melds, versus=fewer.melds), weight)
    elif (pairs := pair_count(best.left, board)) < board.minimum(played.seen.seat, "pairs"):
        code = "opening_pair_broken" if pairs > pair_count(played.left, board) else "fewer_ways_to_pairs"
        yield Finding(code, Details(thrown, kept, size=pairs, count=ways.pairs, versus=fewer.pairs), weight)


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
    played: Turn, best: Turn, pair: Details, wanted: dict[Tile, int], needed: dict[Tile, int]
) -> Iterator[Finding]:
    """`wanted` are the gains of the tile that was thrown, and `needed` those of the one that stayed."""

    def worth(gains: dict[Tile, int]) -> float:
        return _A_POINT_OF_MELDS * sum(gain * best.chance(best.unseen[tile]) for tile, gain in gains.items())

    def most(gains: dict[Tile, int]) -> int:
        return max((gain for tile, gain in gains.items() if best.unseen[tile]), default=0)

    thrown, kept, weight = pair.tile, pair.other, worth(wanted) - worth(needed)
    count, versus = best.copies(wanted), best.copies(needed)
    board, live = best.seen.board, tuple(tile for tile in wanted if best.unseen[tile])
    assert kept
    is_idle = meld_value(without(played.left, [kept]), board) == meld_value(played.left, board)
    if count > versus and is_idle and needed and versus <= _NEARLY_DEAD:
        code = "nearly_dead_tile_kept" if versus else "dead_tile_kept"
        yield Finding(code, Details(thrown, kept, tuple(needed), count=count), weight)
    elif count > versus > 0:
        yield Finding("near_meld_broken", Details(thrown, kept, live, count=count, versus=versus), weight)
    elif count > versus and is_idle:
        code = "idle_tile_kept" if has_partner(kept, played.left, board) else "loose_tile_kept"
        yield Finding(code, Details(thrown, kept, live, count=count, versus=versus), weight)
    elif most(wanted) > most(needed) > 0:
        details = Details(thrown, kept, points=most(wanted), versus=most(needed))
        yield Finding("richer_meld_broken", details, weight)
