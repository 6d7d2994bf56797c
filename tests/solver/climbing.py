"""A search for the positions that cost the solver most: change a little, and keep it if it costs more."""

from msgspec.structs import replace

from okey101.rules.board import Opening
from okey101.rules.melds import judge
from okey101.rules.tiles import FULL_SET, NAMES, in_order, without
from okey101.solver.masks import masks_of
from okey101.solver.shapes import fitting_shapes
from tests.solver.crowded import opened_view, unopened_view

MOST_AFTER_OPENING = 14
"""An opening takes at least eight tiles from a rack of 22."""
_MOST_ON_TABLE = 75


def climb(rng, view, cost, steps):
    """The dearest view that is found from this one."""
    highest = cost(view)
    for _ in range(steps):
        other = _changed(rng, view)
        if (found := cost(other)) >= highest:
            view, highest = other, found
    return view


def before_opening(rng):
    """A full rack that has most of a few neighbouring numbers, so that runs and groups compete."""
    view = unopened_view(rng, 22, 2)
    first, okey = rng.randrange(13), view.board.okey
    near = [tile for tile in NAMES[:-1] if (NAMES.index(tile) - first) % 13 < 6 and tile != okey]
    rack = in_order([*rng.sample(near, 20), okey, okey])
    board = replace(view.board, taken=rng.choice(rack), rules=replace(view.board.rules, rising_opening="all"))
    return _with_marks(rng, replace(view, rack=rack, board=board))


def after_opening(rng):
    view = opened_view(rng, MOST_AFTER_OPENING, 2)
    view = replace(view, board=replace(view.board, taken=rng.choice(view.rack)))
    for _ in range(rng.randrange(20)):
        view = _with_another_meld(rng, view)
    return view


def _changed(rng, view):
    table = [_with_another_meld, _with_another_meld, _without_a_meld]
    changes = [*[_with_another_tile] * 5, _with_another_taken, _with_another_rule]
    return rng.choice(changes + (table if view.board.openings[0] else [_with_marks]))(rng, view)


def _free_tiles(view):
    laid = [tile for meld in view.board.melds for tile in meld.tiles]
    return without(FULL_SET, [view.board.indicator, *view.rack, *laid])


def _with_another_tile(rng, view):
    kept = without(view.rack, [rng.choice(without(view.rack, [view.board.taken]))])
    return replace(view, rack=in_order([*kept, rng.choice(_free_tiles(view))]))


def _with_another_taken(rng, view):
    return replace(view, board=replace(view.board, taken=rng.choice(view.rack)))


def _with_another_rule(rng, view):
    """Melds on the table were judged by the rules, so those that bear on them stay."""
    name = "pairs_after_melds" if view.board.openings[0] else "wrap"
    rules = replace(view.board.rules, **{name: rng.random() < 0.5})
    return replace(view, board=replace(view.board, rules=rules))


def _with_marks(rng, view):
    melds, pairs = Opening("melds", rng.randint(100, 280), 1), Opening("pairs", rng.randint(4, 10), 2)
    return replace(view, board=replace(view.board, openings=(None, melds, None, pairs)))


def _with_another_meld(rng, view):
    board = view.board
    once, _, wilds = masks_of(_free_tiles(view), board.okey)
    shapes = fitting_shapes(once, wilds, board.rules.wrap)
    if not shapes or sum(len(meld.tiles) for meld in board.melds) > _MOST_ON_TABLE:
        return view
    (shape,) = rng.choices(shapes, [4.0 ** -len(shape.faces) for shape in shapes])
    meld = judge(shape.kind, shape.meld(board.okey).tiles, 1, board.okey, board.rules)
    return replace(view, board=replace(board, melds=(*board.melds, meld)))


def _without_a_meld(rng, view):
    melds = view.board.melds
    return replace(view, board=replace(view.board, melds=tuple(rng.sample(melds, max(len(melds) - 1, 0)))))
