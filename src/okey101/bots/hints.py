"""The hint: the expert's turn, with the one thing that most explains it."""

from math import ceil
from typing import NamedTuple

from okey101.bots import Bot, bot_in_a_hurry, winning
from okey101.bots.discard_reasons import Reason, about_the_discard
from okey101.bots.habits import after_moves
from okey101.notation.so_far import MatchPosition
from okey101.rules.moves import Discard, Draw, Move, Return, Show, Swap, TableMove, Take
from okey101.rules.refusal import Detail
from okey101.rules.turn import preview
from okey101.rules.view import View
from okey101.solver import can_use_offered

_MEASURING_DEALS = 4_000


class Hint(NamedTuple):
    moves: tuple[Move, ...]
    """The rest of the turn, or up to the draw, after which the new tile decides."""
    reason: str
    """A message of the area `hint`."""
    details: dict[str, Detail]
    """What fills its blanks. `tiles` are those that could be laid, and are held back."""
    for_match: MatchPosition | None = None
    """Where the seat stands, if that changes the advice: the turn costs points, and wins more often."""


def hint(view: View, bot: str, seed: int, effort: float, seconds: float) -> Hint:
    moves = _turn(bot_in_a_hurry(bot, seed, effort, seconds), view)
    return explained(view, moves)._replace(for_match=_for_match(view, moves, seed, effort, seconds))


def _turn(bot: Bot, view: View) -> tuple[Move, ...]:
    move = bot.move(view)
    return (move,) if isinstance(move, Draw | Discard) else (move, *_turn(bot, preview(view, move)))


def _for_match(
    view: View, moves: tuple[Move, ...], seed: int, effort: float, seconds: float
) -> MatchPosition | None:
    if not effort or not winning.plays_to_win(view):
        return None
    plain = _turn(bot_in_a_hurry("expert", seed, effort, seconds), winning.for_points(view))
    if plain == moves:
        return None
    # Here, since a hint by `greedy` must not wait for the rollouts to load.
    from okey101.bots.simulator import Simulator
    from okey101.bots.trade_off import Trial

    # Another seed than the search's, whose winner was partly lucky in its deals.
    trial = Trial(Simulator(view, seed + 1), (moves, plain), ceil(_MEASURING_DEALS * effort))
    return winning.position(view) if trial.trade_off(moves, plain).pays else None


def explained(view: View, moves: tuple[Move, ...]) -> Hint:
    return Hint(moves, *_reason(view, moves))


def _reason(view: View, moves: tuple[Move, ...]) -> Reason:
    board, last = view.board, moves[-1]
    made = {type(move) for move in moves}
    after = after_moves(view, moves[:-1])
    if isinstance(last, Discard) and len(after.rack) == 1:
        return "finish_with_okey" if last.tile == board.okey else "finish", {}
    if Show in made:
        return "show", {"tile": board.indicator}
    if Return in made and board.taken:
        return "return", {"tile": board.taken}
    if not isinstance(last, Discard):
        if not board.offered:
            return "draw_again", {}
        return "draw_rather" if can_use_offered(view) else "draw", {"tile": board.offered}
    if (opening := after.board.openings[view.seat]) and not board.openings[view.seat]:
        if Take in made and board.offered:
            return "take_to_open", {"tile": board.offered}
        return f"open_{opening.kind}", {"size": opening.size}
    # Before `take_to_lay`, which promises a smaller rack: a swap only trades one tile for another.
    if Swap in made:
        return "swap", {}
    if Take in made and board.offered:
        return "take_to_lay", {"tile": board.offered}
    return about_the_discard(after, last.tile, any(isinstance(move, TableMove) for move in moves))
