"""What a discard gives the next player."""

from collections.abc import Iterator
from itertools import islice

from okey101.analysis.reasons.turn import Finding, Turn
from okey101.analysis.review_types import Details
from okey101.bots.simulator import Simulator
from okey101.rules.fines import for_feeding
from okey101.rules.moves import Take
from okey101.rules.seats import after
from okey101.rules.tiles import Tile, face

_DEALS = 150
_CLEARLY_LIKELIER = 0.08


def feeding(played: Turn, best: Turn) -> Iterator[Finding]:
    thrown, safer, board = played.discard, best.discard, played.seen.board
    if not thrown or not safer or thrown == safer or board.okey in (thrown, safer):
        return
    seat = played.seen.seat
    if board.openings[after(seat)] or not board.rules.feeding_fine or played.after.board.over:
        return

    def fine(tile: Tile) -> int:
        return for_feeding(board.rules, seat, face(tile, board.okey)[1], pairs=False)[0].points

    risk, less = _chance_of_a_take(played), _chance_of_a_take(best)
    weight = risk * fine(thrown) - less * fine(safer)
    if fine(thrown) > fine(safer):
        yield Finding(
            "feeding_risked", Details(thrown, safer, points=fine(thrown), versus=fine(safer)), weight
        )
    elif risk - less > _CLEARLY_LIKELIER:
        yield Finding("feeding_likelier", Details(thrown, safer, points=fine(thrown)), weight)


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
