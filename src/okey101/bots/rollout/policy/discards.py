"""Which tile a seat discards."""

from okey101.bots.rollout.features.discards import chances_of, describe_discard
from okey101.bots.rollout.features.outlook import Outlook, outlook_after_opening, outlook_before_opening
from okey101.bots.rollout.mechanics.arranging import arranged, used_by
from okey101.bots.rollout.mechanics.melds import table_ends
from okey101.bots.rollout.mechanics.state import BY_MELDS, Seat, rack_of
from okey101.bots.rollout.mechanics.tiles import (
    OKEY,
    Tiles,
    beside,
    first,
    highest_face,
    is_several,
    lowest_face,
    number_of,
    other_colours,
    two_apart,
    without,
)
from okey101.bots.rollout.policy.choices import begin_choice, cheapest, weigh
from okey101.bots.rollout.policy.state import DISCARD_OPENED, DISCARD_READY, DISCARD_SHORT, Sim
from okey101.bots.rollout.policy.styles import thinks
from okey101.solver.compiled import kernel
from okey101.solver.masks import COLUMN, FACES, count
from okey101.solver.runs import Book


@kernel
def _preferring(faces: int, preferred: int) -> int:
    return faces & preferred if faces & preferred else faces


@kernel
def _loosest(loose: Tiles, options: int) -> int:
    """As `greedy` has it: the tile with the fewest ties to the loose ones, and of those the lowest."""
    faces = loose.once & FACES
    a, b, c = other_colours(faces)
    untied = options & ~(beside(faces) | two_apart(faces) | a | b | c | loose.twice)
    if untied:
        return lowest_face(untied)
    best, least = 0, 1 << 20
    while options:
        tile = first(options)
        options -= tile
        number = number_of(tile)
        close = (faces & (beside(tile) | ((COLUMN << number) & ~tile))) | (loose.twice & tile)
        ties = 2 * count(close) + count(faces & two_apart(tile))
        if 16 * ties + number < least:
            best, least = tile, 16 * ties + number
    return best


@kernel
def _careful_discard(sim: Sim, me: Seat, seen: Outlook, options: int) -> int:
    is_ready = seen.value >= me.minimum[BY_MELDS]
    begin_choice(sim, me, DISCARD_OPENED if me.opened else DISCARD_READY if is_ready else DISCARD_SHORT, seen)
    chances, untried = chances_of(sim, me, seen), options
    while untried:
        describe_discard(sim.discarding, sim, me, seen, chances, first(untried))
        weigh(sim, sim.discarding.values)
        untried -= first(untried)
    sim.choice.tiles = options
    for _ in range(cheapest(sim, False)):
        options -= first(options)
    return first(options)


@kernel
def choose_discard(book: Book, sim: Sim, me: Seat) -> int:
    """No seat pays a fine that it can avoid, or discards a tile that has a place while another has none."""
    rack, table = rack_of(me), table_ends(sim.game)
    faces = rack.once & FACES
    free = faces & ~table.fits
    if not free:
        return highest_face(faces) if faces else OKEY
    if not thinks(me):
        if me.opened:
            return highest_face(free)
        loose = without(rack, used_by(arranged(book, sim, rack)))
        return _loosest(loose, _preferring(free, loose.once))
    if me.opened:
        seen = outlook_after_opening(book, sim, rack, table, me.opened)
    else:
        seen = outlook_before_opening(book, sim, rack, table)
    options = _preferring(free, seen.loose.once)
    return _careful_discard(sim, me, seen, options) if is_several(options) else options
