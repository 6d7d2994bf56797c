"""The hint: the expert's turn, with the one thing that most explains it."""

from typing import NamedTuple

from okey101.bots import bot_in_a_hurry
from okey101.bots.discard_reasons import Reason, about_the_discard
from okey101.bots.habits import after_moves
from okey101.rules.moves import Discard, Draw, Move, Return, Show, Swap, TableMove, Take
from okey101.rules.refusal import Detail
from okey101.rules.turn import preview
from okey101.rules.view import View
from okey101.solver import can_use_offered


class Hint(NamedTuple):
    moves: tuple[Move, ...]
    """The rest of the turn, or up to the draw, after which the new tile decides."""
    reason: str
    """A message of the area `hint`."""
    details: dict[str, Detail]
    """What fills its blanks. `tiles` are those that could be laid, and are held back."""


def hint(view: View, seed: int, effort: float, seconds: float) -> Hint:
    expert = bot_in_a_hurry("expert", seed, effort, seconds)
    moves, seen = [expert.move(view)], view
    while not isinstance(moves[-1], Draw | Discard):
        seen = preview(seen, moves[-1])
        moves.append(expert.move(seen))
    return explained(view, tuple(moves))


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
