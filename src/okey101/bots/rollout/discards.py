"""Which tile a seat discards."""

from okey101.bots.rollout import state
from okey101.bots.rollout.choices import cheapest, others, unseen, weigh
from okey101.bots.rollout.racks import completing, number_of, okeys, other_colours, size, top
from okey101.bots.rollout.state import BY_MELDS, BY_PAIRS, CHOICES, OKEY, UNOPENED
from okey101.solver.compiled import Record, kernel
from okey101.solver.masks import COLUMN, FACES, count


@kernel
def _copies(faces: int, live: tuple[int, int]) -> int:
    return size(faces & live[0], faces & live[1])


@kernel
def _weigh_before_opening(sim: Record, me: Record, topic: int, free: int) -> None:
    game, live = sim.game, unseen(sim.game, me)
    loose, melded = me.loose & FACES, me.once & ~me.loose | me.twice & ~me.loose_twice
    loose_outs, all_outs = completing(loose, sim.wrap), completing(me.once, sim.wrap)
    extending = completing(melded, sim.wrap) & ~melded
    short, wilds = me.minimum[BY_MELDS] - me.value, okeys(me.once, me.twice)
    pairs_short = me.minimum[BY_PAIRS] - count(me.twice & FACES) - wilds
    next_waits = int(game.seats[game.on_turn + 1 & 3].opened == UNOPENED)
    opened = others(game)[0]
    situation = (
        1,
        int(game.stock < 8),
        game.stock,
        max(short, 0) if short > 0 else opened,
        size(loose, me.loose_twice),
        _copies(loose_outs, live),
        wilds,
        min(max(pairs_short, 0), 3),
    )
    for option in range(count(free)):
        tile = free & -free
        free -= tile
        number, is_twin = number_of(tile), int(tile & me.twice != 0)
        # The draws that would no longer make a meld: of loose tiles, or by breaking into another meld.
        lost = loose_outs & ~completing(loose & ~tile | me.loose_twice, sim.wrap)
        borrowing = all_outs & ~completing(me.once & ~tile | me.twice, sim.wrap) & ~lost
        chances = _copies(lost, live)
        beside, apart = (tile << 1 | tile >> 1) & FACES, (tile << 2 | tile >> 2) & FACES
        column = COLUMN << number & ~tile
        features = (
            number,
            chances,
            chances * number,
            chances * int(3 * number >= short),
            chances * min(max(3 * number + 24 - short, 0), 24),
            _copies(lost & extending, live),
            _copies(borrowing, live),
            _copies(borrowing, live) * number,
            _copies(beside & extending, live) * int(apart & melded != 0),
            int(tile & all_outs != 0),
            int(tile & me.loose_twice != 0),
            is_twin * int(pairs_short <= 0),
            is_twin * int(pairs_short <= 1),
            is_twin * int(pairs_short <= 2),
            int(tile & live[0] != 0) * int(pairs_short <= 2),
            _copies(beside | column, live),
            count((beside | apart | column) & loose) * min(wilds, 1) * number,
            count((beside | column) & loose),
            count(beside & melded),
            count(column & melded),
            int(tile & ((game.ups & live[0]) << 1 | (game.downs & live[0]) >> 1) != 0),
            next_waits * _copies(beside | column | tile, live) * number,
            next_waits * int(tile & live[0] != 0),
            next_waits * sim.feeding_fine * number,
        )
        weigh(sim, topic, option, situation + features)


@kernel
def _weigh_after_opening(sim: Record, me: Record, topic: int, free: int) -> None:
    game, live = sim.game, unseen(sim.game, me)
    opened, close, closest = others(game)
    faces, wilds, by_pairs = me.once & FACES, okeys(me.once, me.twice), int(me.opened == BY_PAIRS)
    outs, links = completing(faces, sim.wrap), game.ups | game.downs
    usable = live[0] | faces
    two_away = game.ups << 1 | game.downs >> 1
    three_away = (game.ups & usable) << 2 & usable << 1 | (game.downs & usable) >> 2 & usable >> 1
    # Where a meld that someone has yet to lay could give the tile a place.
    a, b, c = other_colours(live[0])
    above, below = live[0] << 1 & live[0] << 2 & live[0] << 3, live[0] >> 1 & live[0] >> 2 & live[0] >> 3
    next_waits = int(game.seats[game.on_turn + 1 & 3].opened == UNOPENED)
    situation = (
        1,
        int(game.stock < 4),
        game.stock,
        opened,
        close + closest,
        size(faces, me.twice & FACES),
        int(size(faces, me.twice & FACES) <= 3),
        wilds,
        by_pairs,
    )
    for option in range(count(free)):
        tile = free & -free
        free -= tile
        number = number_of(tile)
        beside, apart = (tile << 1 | tile >> 1) & FACES, (tile << 2 | tile >> 2) & FACES
        column = COLUMN << number & ~tile
        lost = 0 if by_pairs else outs & ~completing(faces & ~tile | me.twice, sim.wrap)
        is_two_away = int(tile & two_away != 0)
        features = (
            number,
            number * by_pairs,
            number * int(game.stock < 4),
            _copies(lost, live),
            _copies(lost, live) * number,
            _copies(lost & ~game.fits, live),
            int(lost != 0) * min(wilds, 1),
            int(tile & me.twice != 0),
            int(tile & live[0] != 0),
            int(tile & live[0] != 0) * by_pairs,
            is_two_away * _copies(links & beside, live),
            is_two_away * min(wilds, 1),
            is_two_away * int(links & beside & faces != 0),
            is_two_away * int(beside & faces & ~links != 0),
            int(tile & three_away != 0),
            int(tile & a & b & c != 0) * (3 - opened),
            (int(tile & above != 0) + int(tile & below != 0)) * (3 - opened),
            _copies(beside, live),
            _copies(column, live),
            count((beside | apart | column) & faces),
            int(tile & outs != 0),
            next_waits * _copies(beside | column | tile, live) * number,
            next_waits * sim.feeding_fine * number,
        )
        weigh(sim, topic, option, situation + features)


@kernel
def _careful_discard(sim: Record, me: Record, free: int) -> int:
    if me.opened:
        topic = state.DISCARD_OPENED
        _weigh_after_opening(sim, me, topic, free)
    else:
        topic = state.DISCARD_READY if me.value >= me.minimum[BY_MELDS] else state.DISCARD_SHORT
        _weigh_before_opening(sim, me, topic, free)
    sim.notes[sim.choices & CHOICES - 1].tiles = free
    for _ in range(cheapest(sim, topic, count(free))):
        free &= free - 1
    return free & -free


@kernel
def _loosest(me: Record, free: int) -> int:
    """As greedy players have it."""
    best, least = 0, 1 << 20
    faces = me.once & FACES
    while free:
        tile = free & -free
        free -= tile
        number = number_of(tile)
        close = count(faces & (tile << 1 | tile >> 1 | COLUMN << number & ~tile) | me.twice & tile)
        worth = 3 * (2 * close + count(faces & (tile << 2 | tile >> 2))) + number
        if worth < least:
            best, least = tile, worth
    return best


@kernel
def choose_discard(sim: Record, me: Record) -> int:
    free: int = me.once & FACES & ~sim.game.fits
    if not free:
        return top(me.once & FACES) if me.once & FACES else OKEY
    loose = me.loose if not me.opened else ~completing(me.once, sim.wrap) | me.twice
    if me.opened != BY_PAIRS and free & loose:
        free &= loose
    if free & free - 1 == 0:
        return free
    if me.careful:
        return _careful_discard(sim, me, free)
    return top(free) if me.opened else _loosest(me, free)
