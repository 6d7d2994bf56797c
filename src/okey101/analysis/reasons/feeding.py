"""What a turn gives the other players: a discard to take, or a place to add."""

from collections.abc import Iterator
from itertools import islice

from okey101.analysis.reasons.turn import Finding, Turn, discards
from okey101.analysis.reasons.what_if import lost_by_feeding
from okey101.analysis.review_types import Details
from okey101.bots.simulator import Simulator
from okey101.rules.fines import for_feeding
from okey101.rules.moves import Take
from okey101.rules.seats import SEATS, after, before
from okey101.rules.tiles import face
from okey101.rules.turn import tiles_fined_on

_DEALS = 150
_CLEARLY_LIKELIER = 0.06
_A_TAKE_COSTS = 40
_A_TURN_SAVES = 60
_A_PLACE_COSTS = 2.5
"""For each unseen tile that it lets a rival add."""


def feeding_fine(played: Turn, best: Turn) -> Finding | None:
    """Where it is fined to discard the tile that the next player opens with."""
    seat, board = played.seen.seat, played.seen.board
    tiles = discards(played, best)
    if not tiles or not board.rules.feeding_fine or board.openings[after(seat)] or played.after.board.over:
        return None
    fine, less = (
        for_feeding(board.rules, seat, face(tile, board.okey)[1], False)[0].points for tile in tiles
    )
    weight = lost_by_feeding(played, best)
    if fine > less:
        return Finding("feeding_risked", Details(*tiles, points=fine, versus=less), weight)
    if weight > 0 and _likelier_taken(played, best) > 0:
        return Finding("feeding_likelier", Details(*tiles, points=fine), weight)
    return None


def feeding(played: Turn, best: Turn) -> Iterator[Finding]:
    """One of the discards is clearly likelier to be taken by the next player."""
    seat, board = played.seen.seat, played.seen.board
    if not (tiles := discards(played, best)) or not best.stock:
        return
    more = _likelier_taken(played, best)
    if more > _CLEARLY_LIKELIER and board.openings[after(seat)]:
        details = Details(*tiles, count=board.rack_sizes[after(seat)])
        yield Finding("neighbour_fed", details, more * _A_TAKE_COSTS)
    elif more > _CLEARLY_LIKELIER:
        yield Finding("neighbour_helped_to_open", Details(*tiles), more * _A_TAKE_COSTS)
    elif -more > _CLEARLY_LIKELIER and best.stock % len(SEATS) == len(SEATS) - 1:
        # A take spares the stock a tile, which here is the one that gives the seat another turn.
        yield Finding("extra_turn_missed", Details(*tiles, count=best.stock), -more * _A_TURN_SAVES)


def places_given(played: Turn, best: Turn) -> Iterator[Finding]:
    """Tiles that could have waited, and whose laying lets the rivals add others."""
    seat, board = played.seen.seat, played.after.board
    early = played.named(best.keeps_over(played) & (played.laid - best.laid))
    if not early or not board.stock_size or not (board.openings[before(seat)] or board.openings[after(seat)]):
        return
    more = tiles_fined_on(board) - tiles_fined_on(best.after.board)
    if places := played.named(tile for tile in more if played.unseen[tile]):
        okeys = min(best.okeys_over(played), (played.laid - best.laid)[best.okey])
        details = Details(tiles=early, others=places, okeys=okeys)
        yield Finding("place_given", details, _A_PLACE_COSTS * played.copies(places))


def _likelier_taken(played: Turn, best: Turn) -> float:
    return _chance_of_a_take(played) - _chance_of_a_take(best)


def _chance_of_a_take(turn: Turn) -> float:
    """How often the next player takes the discard, over deals of the hidden tiles."""
    simulator = Simulator(turn.seen, seed=0)
    game, take = simulator.game_after(turn.seen, turn.moves), Take(after(turn.seen.seat))
    taken = 0
    for _ in range(_DEALS):
        simulator.run(game, 1)
        # Before the take come the discard itself and, at most, a shown indicator.
        taken += take in islice(simulator.moves(), 3)
    return taken / _DEALS
