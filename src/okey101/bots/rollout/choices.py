"""The tuned heuristic's choices. Each option's cost in points is a weighted sum of its features.

Features use only what the seat can see. `tools/tune_heuristic.py` fits the weights.
"""

from okey101.bots.rollout import state
from okey101.bots.rollout.racks import more, number_of, okeys, other_colours, size, top
from okey101.bots.rollout.state import BY_MELDS, BY_PAIRS, CHOICES, FEATURES, HORIZONS, OKEY, UNOPENED
from okey101.solver.compiled import Record, kernel
from okey101.solver.masks import COLUMN, FACES, count, total


@kernel
def _cheapest(sim: Record, topic: int, options: int) -> int:
    row, horizon = sim.choices & CHOICES - 1, min(sim.game.stock >> 2, HORIZONS - 1)
    sim.topic[row, 0], sim.topic[row, 1], sim.topic[row, 2] = topic, horizon, options
    sim.noted_at[row] = sim.entries
    sim.choices += 1
    best, least = 0, 1e9
    for option in range(options):
        cost = sim.features[row, option, 0] * sim.weights[topic, horizon, 0]
        for feature in range(1, FEATURES):
            cost += sim.features[row, option, feature] * sim.weights[topic, horizon, feature]
        sim.costs[row, option] = cost
        if cost < least:
            best, least = option, cost
    return sim.game.forced if sim.choices == sim.game.probe else best


@kernel
def _describe(sim: Record, option: int, features: tuple[int, ...]) -> None:
    row = sim.choices & CHOICES - 1
    for feature in range(FEATURES):
        sim.features[row, option, feature] = features[feature]


@kernel
def _others(game: Record) -> tuple[int, int, int]:
    """How many other seats have opened, and of those how many hold at most four tiles and at most two."""
    opened = close = closest = 0
    for step in range(1, 4):
        other = game.seats[game.on_turn + step & 3]
        tiles = size(other.once, other.twice)
        opened += other.opened != UNOPENED
        close += tiles <= 4
        closest += tiles <= 2
    return opened, close, closest


@kernel
def agrees(sim: Record, me: Record, topic: int, rest_once: int, rest_twice: int) -> bool:
    """Whether to make a move that would leave these tiles on the rack."""
    if not me.careful:
        return True
    game = sim.game
    opened, close, closest = _others(game)
    rest, wilds = size(rest_once, rest_twice), okeys(rest_once, rest_twice)
    fitting = count(rest_once & game.fits)
    stuck = rest - wilds - fitting
    short = 0 if me.opened else me.minimum[BY_MELDS] - me.value
    features = (
        1,
        stuck,
        int(stuck <= 1 + wilds),
        int(stuck <= 3),
        total(rest_once) + total(rest_twice),
        opened,
        close,
        closest,
        okeys(me.once, me.twice),
        wilds,
        size(me.once, me.twice) - rest if me.opened else count(rest_twice),
        min(game.stock, 4 * HORIZONS - 1) & 3,
        int(short <= 0) if not me.opened else int(me.opened == BY_PAIRS),
        max(short, 0),
        fitting,
        int(rest == 1),
    )
    _describe(sim, 0, features)
    _describe(sim, 1, (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0))
    return _cheapest(sim, topic, 2) == 0


@kernel
def _discard_topic(me: Record) -> int:
    if me.opened == UNOPENED:
        return state.DISCARD_READY if me.value >= me.minimum[BY_MELDS] else state.DISCARD_SHORT
    if me.opened == BY_PAIRS:
        return state.DISCARD_PAIRS
    tiles = size(me.once & FACES, me.twice & FACES)
    return state.DISCARD_FEW if tiles <= 3 else state.DISCARD_SOME if tiles <= 5 else state.DISCARD_MANY


@kernel
def _careful_discard(sim: Record, me: Record, free: int) -> int:
    game = sim.game
    gone_once, gone_twice = more(game.seen_once, game.seen_twice | me.twice, me.once)
    live, both_live = FACES & ~gone_twice, FACES & ~gone_once
    loose = FACES & (me.once if me.opened else me.loose)
    melded = FACES & me.once & ~loose
    opened, close, _ = _others(game)
    wilds = okeys(me.once, me.twice)
    # Where the table's runs can get to, and beside which faces a new meld can still be laid.
    two_away = game.ups << 1 | game.downs >> 1
    links = game.ups | game.downs
    three_away = (game.ups & live) << 2 & (live | loose) << 1 | (game.downs & live) >> 2 & (live | loose) >> 1
    a, b, c = other_colours(live)
    by_group, by_low, by_high = (
        a & b & c,
        live << 1 & live << 2 & live << 3,
        live >> 1 & live >> 2 & live >> 3,
    )
    feeds = int(sim.feeding_fine != 0 and game.seats[game.on_turn + 1 & 3].opened == UNOPENED)
    pressure = close if me.opened else min(max(me.minimum[BY_MELDS] - me.value, 0), 60) // 10
    near_pairs = int(not me.opened and count(me.twice) + wilds >= me.minimum[BY_PAIRS] - 1)
    row, options = sim.choices & CHOICES - 1, 0
    while free:
        tile = free & -free
        free -= tile
        number = number_of(tile)
        column, beside = COLUMN << number & ~tile, (tile << 1 | tile >> 1) & FACES
        apart = (tile << 2 | tile >> 2) & FACES
        next_to = loose & beside
        outs = (next_to << 1 | next_to >> 1) & ~tile | (beside & ~next_to if next_to else 0)
        outs |= beside & ((loose & apart) << 1 | (loose & apart) >> 1) | (
            column & ~loose if column & loose else 0
        )
        chances = count(outs & live) + count(outs & both_live)
        is_two_away, is_twin = int(tile & two_away != 0), int(tile & me.twice != 0)
        twins_out = int(tile & live != 0)
        features = (
            number,
            chances,
            chances * number,
            int(outs != 0 and wilds > 0),
            is_twin,
            is_twin * near_pairs if me.opened != BY_PAIRS else twins_out,
            is_two_away * size(links & beside & live, links & beside & both_live),
            is_two_away * min(wilds, 1),
            int(tile & three_away != 0),
            int(tile & by_group != 0) * (3 - opened),
            (int(tile & by_low != 0) + int(tile & by_high != 0)) * (3 - opened),
            size((beside | column) & live, (beside | column) & both_live),
            count((beside | apart | column) & (loose if me.opened else melded)),
            number * feeds,
            number * pressure,
            min(chances, 1) if me.opened else count(apart & melded),
        )
        _describe(sim, options, features)
        sim.tiles[row, options] = tile
        options += 1
    chosen: int = sim.tiles[row, _cheapest(sim, _discard_topic(me), options)]
    return chosen


@kernel
def _loosest(me: Record, free: int) -> int:
    """As the greedy bot has it."""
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
    if not me.opened and free & me.loose:
        free &= me.loose
    if free & free - 1 == 0:
        return free
    if me.careful:
        return _careful_discard(sim, me, free)
    return top(free) if me.opened else _loosest(me, free)
