"""What workers run for game tables. The imports are inside, since the serving process imports this too."""

from math import inf

from okey101.rules.melds import Meld
from okey101.rules.moves import Lay, Move
from okey101.rules.tiles import without
from okey101.rules.turn import is_legal
from okey101.rules.view import View
from okey101.tables.bystander import bystander_move
from okey101.tables.commands import Ask
from okey101.tables.messages import Answer


def choose_move(view: View, mover: str, seed: int, effort: float, seconds: float = inf) -> Move:
    if mover == "bystander":
        return bystander_move(view)

    from okey101 import bots

    if mover == "safe":
        return bots.safe_move(view)
    return bots.bot_in_a_hurry(mover, seed, effort, seconds).move(view)


def hint(view: View, request_id: str, bot: str, seed: int, effort: float, seconds: float = inf) -> Answer:
    from okey101 import bots

    advice = bots.hint(view, seed, effort, seconds, bot)
    return Answer(
        request_id,
        moves=advice.moves,
        reason=advice.reason,
        details=advice.details,
        for_match=advice.for_match,
    )


def search_is_on_disk() -> bool:
    """Asked where the search is loaded: whether another process would load it without compiling."""
    from okey101.bots.rollout.play import simulate
    from okey101.solver.code_cache import is_on_disk

    return is_on_disk(simulate)


def answer(view: View, ask: Ask) -> Answer:
    from okey101 import solver

    board = view.board
    own_turn = board.on_turn == view.seat
    if ask.question == "take":
        return Answer(ask.id, usable=own_turn and board.offered is not None and solver.can_use_offered(view))
    if ask.question == "adds":
        return Answer(ask.id, moves=solver.add_all(view, ask.spare))
    # A rack that has yet to draw gets its discard from the stock. A taken tile has to be laid, if it can be.
    keep_discard = own_turn and board.phase == "play"
    if keep_discard and ask.question == "melds" and (finish := _okey_finish(view)):
        return Answer(ask.id, melds=finish)
    for using in (board.taken if own_turn else None, None):
        if ask.question == "pairs":
            melds = solver.best_pairs(view.rack, board.okey, using, keep_discard=keep_discard)
        else:
            melds = solver.best_melds(view.rack, board.okey, board.rules, using, keep_discard=keep_discard)
        if melds:
            break
    return Answer(ask.id, melds=melds)


def _okey_finish(view: View) -> tuple[Meld, ...]:
    """Melds that can be laid now and leave only an okey to discard. The most valuable ones would spend it."""
    from okey101 import solver

    board = view.board
    if board.okey not in view.rack:
        return ()
    rest = without(view.rack, [board.okey])
    melds = solver.best_melds(rest, board.okey, board.rules, board.taken, keep_discard=False)
    holds_all = sum(len(meld.tiles) for meld in melds) == len(rest)
    return melds if melds and holds_all and is_legal(view, Lay(view.seat, melds)) else ()
