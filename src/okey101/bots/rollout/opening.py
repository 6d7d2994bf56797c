"""How a seat that has not opened plays."""

from okey101.bots.rollout import state
from okey101.bots.rollout.choices import chooses
from okey101.bots.rollout.moves import lay_melds, lay_pairs, mark_opening
from okey101.bots.rollout.racks import arrange, leftovers, may_meld, more, number_of, okeys, size, top, worth
from okey101.bots.rollout.state import BY_MELDS, BY_PAIRS, OKEY, UNSOLVED
from okey101.solver.compiled import Record, kernel
from okey101.solver.masks import FACES, count, less


@kernel
def solve_rack(book: Record, sim: Record, me: Record) -> None:
    value = worth(book, sim, me.once, me.twice)
    if value != me.value:
        me.value, (me.loose, me.loose_twice) = value, leftovers(book, sim)


@kernel
def receive(book: Record, sim: Record, me: Record, tile: int) -> None:
    """Put a tile on the rack. Most tiles cannot change its best melds, and then nothing is solved."""
    matters = not me.opened and may_meld(me.once, me.twice, tile, sim.wrap)
    me.once, me.twice = more(me.once, me.twice, tile)
    me.loose, me.loose_twice = more(me.loose, me.loose_twice, tile)
    if matters:
        solve_rack(book, sim, me)


@kernel
def forget(me: Record, tile: int) -> None:
    """Call after a discard. If it broke a meld, or its twin may be in one, the rack is solved again."""
    if tile & (me.once | ~me.loose):
        me.value = UNSOLVED
    me.loose &= ~tile


@kernel
def choose_pairs(once: int, twice: int, wilds: int, taken: int) -> tuple[int, int]:
    """The faces to lay twice, and those to lay with one of `wilds` okeys. A discard is kept."""
    twins, lone, singles = twice & FACES, once & ~twice & FACES, 0
    for _ in range(min(wilds, count(lone))):
        singles |= taken if taken & lone & ~singles else top(lone & ~singles)
    if 2 * size(twins, singles) == size(once, twice):
        spare = twins & ~taken
        if spare:
            twins -= spare & -spare
        elif singles:
            singles &= singles - 1
        else:
            twins = 0
    return twins, singles


@kernel
def after_pairs(once: int, twice: int, twins: int, singles: int) -> tuple[int, int]:
    once, twice = less(once & ~twins & ~singles, twice & ~twins, OKEY * (singles != 0))
    return less(once, twice, OKEY * (count(singles) > 1))


@kernel
def uses(tile: int, once: int, twice: int, rest_once: int, rest_twice: int) -> bool:
    return tile == 0 or tile & (once ^ rest_once | twice ^ rest_twice) != 0


@kernel
def _pairs_to_open(sim: Record, me: Record, once: int, twice: int, tile: int) -> tuple[int, int]:
    """The opening in pairs, if there is one and the seat wants it. `tile` is offered or taken, or 0."""
    if count(twice & FACES) + okeys(once, twice) < me.minimum[BY_PAIRS]:
        return 0, 0
    twins, singles = choose_pairs(once, twice, okeys(once, twice), tile)
    rest_once, rest_twice = after_pairs(once, twice, twins, singles)
    legal = size(twins, singles) >= me.minimum[BY_PAIRS] and uses(tile, once, twice, rest_once, rest_twice)
    topic = state.TAKE_FOR_PAIRS if tile else state.OPEN_PAIRS
    wanted = legal and (
        sim.game.taken != 0 or chooses(sim, me, topic, (rest_once, rest_twice), count(singles))
    )
    return (twins, singles) if wanted else (0, 0)


@kernel
def takes_to_open(book: Record, sim: Record, me: Record, tile: int) -> bool:
    once, twice = more(me.once, me.twice, tile)
    # One tile seldom brings more than a meld of three.
    in_reach = tile == OKEY or me.value + 3 * number_of(tile) + 6 >= me.minimum[BY_MELDS]
    if in_reach and may_meld(me.once, me.twice, tile, sim.wrap):
        value = worth(book, sim, once, twice)
        if value > me.value and value >= me.minimum[BY_MELDS]:
            rest_once, rest_twice = leftovers(book, sim)
            return rest_once != 0 and chooses(
                sim, me, state.TAKE_FOR_MELDS, (rest_once, rest_twice), value - me.value
            )
    if me.value >= me.minimum[BY_MELDS]:
        return False
    twins, singles = _pairs_to_open(sim, me, once, twice, tile)
    return twins | singles != 0


@kernel
def _open_melds(book: Record, sim: Record, me: Record) -> None:
    taken, needed = sim.game.taken, me.minimum[BY_MELDS]
    value, rest_once, rest_twice = arrange(book, sim, me.once, me.twice, True)
    if value < needed or not uses(taken, me.once, me.twice, rest_once, rest_twice):
        return
    finishes = size(rest_once, rest_twice) == 1
    if not (taken or finishes or chooses(sim, me, state.OPEN_MELDS, (rest_once, rest_twice), value - needed)):
        return
    if me.careful and me.once & OKEY and not finishes:
        once, twice = less(me.once, me.twice, OKEY)
        value, spare_once, spare_twice = arrange(book, sim, once, twice, False)
        can_spare = value >= needed and uses(taken, once, twice, spare_once, spare_twice)
        if not can_spare or chooses(
            sim, me, state.OPEN_WITH_OKEY, (rest_once, rest_twice), size(spare_once, spare_twice)
        ):
            value = arrange(book, sim, me.once, me.twice, True)[0]
    mark_opening(sim, me, BY_MELDS, value)
    lay_melds(sim, me)


@kernel
def try_to_open(book: Record, sim: Record, me: Record) -> None:
    taken = sim.game.taken
    if me.value >= me.minimum[BY_MELDS]:
        _open_melds(book, sim, me)
        if me.opened or not taken:
            return
    twins, singles = _pairs_to_open(sim, me, me.once, me.twice, taken)
    if twins | singles:
        mark_opening(sim, me, BY_PAIRS, size(twins, singles))
        lay_pairs(sim, me, twins, singles)
