"""The tuned heuristic's choices. A small network turns each option's features into a cost in points.

Features use only what the seat can see. `tools/tune_heuristic.py` fits the weights.
"""

from okey101.bots.rollout.network import cost_of
from okey101.bots.rollout.racks import completing, more, okeys, size
from okey101.bots.rollout.state import BY_MELDS, BY_PAIRS, CHOICES, FEATURES, OKEY, UNOPENED
from okey101.solver.compiled import Record, kernel
from okey101.solver.masks import FACES, count, total


@kernel
def weigh(sim: Record, topic: int, option: int, features: tuple[int, ...]) -> None:
    """Note an option of the choice at hand, with its cost."""
    note = sim.notes[sim.choices & CHOICES - 1]
    for feature in range(FEATURES):
        note.features[option, feature] = features[feature]
    note.costs[option] = cost_of(note.features[option], sim.weights[topic])


@kernel
def cheapest(sim: Record, topic: int, options: int) -> int:
    """Close the choice at hand."""
    note = sim.notes[sim.choices & CHOICES - 1]
    note.topic, note.options, note.entries = topic, options, sim.entries
    sim.choices += 1
    best = 0
    for option in range(1, options):
        if note.costs[option] < note.costs[best]:
            best = option
    note.chosen = best
    return sim.game.forced if sim.choices == sim.game.probe else best


@kernel
def others(game: Record) -> tuple[int, int, int]:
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
def unseen(game: Record, me: Record) -> tuple[int, int]:
    """The faces of which the seat has yet to see one tile, and both."""
    once, twice = more(game.seen_once, game.seen_twice | me.twice, me.once)
    return FACES & ~twice, FACES & ~once


@kernel
def chooses(sim: Record, me: Record, topic: int, rest: tuple[int, int], detail: int) -> bool:
    """Whether to make a move that would leave `rest` on the rack. What `detail` counts is up to the topic."""
    if not me.careful:
        return True
    game, (once, twice) = sim.game, rest
    opened, close, closest = others(game)
    live, both_live = unseen(game, me)
    tiles, wilds, fitting = size(once, twice), okeys(once, twice), once & game.fits
    stuck, outs = tiles - wilds - count(fitting), completing(once, sim.wrap)
    two_away = once & ((game.ups & live) << 1 | (game.downs & live) >> 1)
    all_outs = completing(me.once, sim.wrap)
    situation = (
        1,
        detail,
        int(game.stock < 4),
        int(game.stock < 8),
        game.stock,
        int(game.stock == 3) + int(game.stock & 3 == 3),
        opened,
        close,
        closest,
        game.melds,
        int(sim.okey_swap),
        int(sim.teams != 0 and game.seats[game.on_turn ^ 2].opened == UNOPENED),
        okeys(me.once, me.twice),
        size(me.once, me.twice) - tiles,
        total(me.once) + total(me.twice) - total(once) - total(twice),
        int(me.opened == BY_PAIRS) if me.opened else int(me.value >= me.minimum[BY_MELDS]),
        int(game.seats[game.on_turn + 3 & 3].opened)
        if me.opened
        else max(me.minimum[BY_MELDS] - me.value, 0),
        size(game.fits & live, game.fits & both_live) if me.opened else count(me.twice),
        size(all_outs & live, all_outs & both_live),
    )
    outcome = (
        wilds,
        int(tiles == 1),
        int(tiles == 2),
        int(tiles == 3),
        stuck,
        int(stuck <= 1 + wilds),
        int(stuck <= 2 + wilds),
        total(once) + total(twice),
        count(fitting),
        total(fitting),
        count(two_away),
        size(outs & live, outs & both_live),
        count(twice & ~OKEY),
    )
    weigh(sim, topic, 0, situation + outcome)
    sim.notes[sim.choices & CHOICES - 1].costs[1] = 0
    return cheapest(sim, topic, 2) == 0
