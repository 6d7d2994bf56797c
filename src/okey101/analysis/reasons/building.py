"""Before opening, when the two turns differ in the discard: what each tile did for the rack."""

from collections.abc import Iterator

from okey101.analysis.reasons.turn import Finding, Turn
from okey101.analysis.review_types import Details
from okey101.bots.prospects import GOING_FOR_PAIRS, meld_value, pair_count
from okey101.rules.scoring import UNOPENED
from okey101.rules.tiles import NAMES, Tile, points
from okey101.solver import Solution, solve

_OPENING_SAVES = UNOPENED - 40
_A_POINT_OF_MELDS = 2.0
"""About what each point toward the opening saves."""


def building(played: Turn, best: Turn) -> Iterator[Finding]:
    thrown, kept, board = played.discard, best.discard, played.seen.board
    if not thrown or not kept or thrown == kept or board.okey in (thrown, kept) or not board.stock_size:
        return
    value, lower = meld_value(best.left, board), meld_value(played.left, board)
    if value > lower:
        details = Details(thrown, size=value, versus=lower)
        yield Finding("meld_broken", details, _OPENING_SAVES)
    pairs, short = pair_count(best.left, board), board.minimum(played.seen.seat, "pairs")
    if pairs > pair_count(played.left, board) and pairs >= GOING_FOR_PAIRS - 1:
        weight = _OPENING_SAVES / 5 ** max(short - pairs, 1)
        yield Finding("pair_broken", Details(thrown, size=pairs, versus=pairs - 1), weight)
    yield from _waiting(played, best, thrown, kept)
    if (more := points(kept, board.okey) - points(thrown, board.okey)) > 0 and _opens(played, lower):
        yield Finding("high_tile_kept_closed", Details(thrown, kept, points=more), more)


def _opens(turn: Turn, value: int) -> bool:
    return value >= turn.seen.board.minimum(turn.seen.seat, "melds")


def _after_each_draw(turn: Turn) -> dict[Tile, Solution]:
    """Also for tiles of which none is unseen, if the rack could hold one more."""
    board, rack = turn.seen.board, turn.left
    draws = (tile for tile in NAMES if rack.count(tile) + (tile == board.indicator) < 2)
    return {tile: solve((*rack, tile), board.indicator, board.rules) for tile in draws}


def _waiting(played: Turn, best: Turn, thrown: Tile, kept: Tile) -> Iterator[Finding]:
    """What the next draw would do for the rack with the one tile, and with the other."""
    seat, board = played.seen.seat, played.seen.board
    worse, better = _after_each_draw(played), _after_each_draw(best)

    def opens(found: Solution) -> bool:
        return _opens(played, found.value) or found.pairs >= board.minimum(seat, "pairs")

    ways, fewer = (best.copies([tile for tile in each if opens(each[tile])]) for each in (better, worse))
    gains = {tile: better[tile].value - worse[tile].value for tile in better if tile in worse}
    gains.pop(board.okey, None)
    wanted = [tile for tile, gain in gains.items() if gain > 0 and best.unseen[tile]]
    awaited = [tile for tile, gain in gains.items() if gain < 0]
    count, versus = best.copies(wanted), best.copies(awaited)
    weight = _A_POINT_OF_MELDS * sum(gain * best.chance(best.unseen[tile]) for tile, gain in gains.items())
    if ways > fewer:
        more = _OPENING_SAVES * (best.chance(ways) - best.chance(fewer))
        details = Details(thrown, kept, count=ways, versus=fewer)
        yield Finding("fewer_ways_to_open", details, max(more, weight))
    elif count > versus and awaited and versus <= 1:
        yield Finding("dead_tile_kept", Details(thrown, kept, best.named(awaited), count=versus), weight)
    elif count > versus:
        details = Details(thrown, kept, best.named(wanted), count=count, versus=versus)
        yield Finding("near_meld_broken" if versus else "near_meld_for_loose", details, weight)
    elif wanted:
        most = max(gains[tile] for tile in wanted)
        less = max(-gains[tile] for tile in awaited if best.unseen[tile])
        if most > less:
            yield Finding("richer_meld_broken", Details(thrown, kept, points=most, versus=less), weight)
