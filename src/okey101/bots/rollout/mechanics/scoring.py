"""The scores at the end of a hand."""

from okey101.bots.rollout.mechanics.state import BY_PAIRS, UNOPENED, World, rack_of, seat_after
from okey101.bots.rollout.mechanics.tiles import OKEY, okeys, points
from okey101.rules.scoring import FINISHED
from okey101.rules.scoring import UNOPENED as UNOPENED_POINTS
from okey101.rules.tiles import OKEY_POINTS
from okey101.solver.compiled import kernel


@kernel
def _doubles(world: World) -> int:
    """How often a finish by the seat on turn doubles the table."""
    game, rules = world.game, world.rules
    finisher, others_opened = seat_after(game, 0), False
    for step in range(1, 4):
        others_opened |= seat_after(game, step).opened != UNOPENED
    with_okey = game.offered == OKEY
    is_elden = finisher.opened_in == game.turn and not (rules.elden_only_first != 0 and others_opened)
    with_pairs = rules.pairs_finish_doubles != 0 and finisher.opened == BY_PAIRS
    doubles = int(with_okey) + int(is_elden) + int(with_pairs)
    return doubles if rules.doubles_stack else min(doubles, 1)


@kernel
def write_scores(world: World) -> None:
    game, rules = world.game, world.rules
    is_finished = seat_after(game, 0).once == 0
    factor = (1 << _doubles(world)) if is_finished else 1
    for number in range(4):
        seat = game.seats[number]
        if seat.once == 0:
            score = FINISHED
        elif is_finished and rules.teams and rules.partner_cleared and number == (game.on_turn ^ 2):
            score = 0
        elif seat.opened == UNOPENED:
            score = UNOPENED_POINTS
        else:
            score = points(rack_of(seat)) + OKEY_POINTS * okeys(rack_of(seat))
            score *= 2 if seat.opened == BY_PAIRS else 1
        world.scores[number] = score * factor + seat.fines
