"""The solver against exhaustive search, under random house rules. Half of the positions have both okeys."""

import random
from functools import reduce

import pytest

from okey101 import solver
from okey101.rules.melds import judge
from okey101.rules.moves import Discard, Take
from okey101.rules.tiles import FULL_SET, without
from okey101.rules.turn import is_legal, preview
from tests.solver.crowded import before_taking, opened_view, unopened_view
from tests.solver.exhaustive import KINDS, biggest, cost, lays, turn_ends
from tests.solver.sizes import slow


@pytest.fixture(params=[pytest.param(0.1, id="sample"), slow(1, id="whole")])
def share(request):
    return request.param


@pytest.fixture(params=enumerate([0, 1, 2, 2]), ids=lambda param: f"{param[1]} okeys, seed {param[0]}")
def draw(request, share):
    """Gives a number of views of one kind, with racks of these sizes."""
    seed, okeys = request.param
    rng = random.Random(seed)
    return lambda make, count, sizes: (
        make(rng, rng.choice(sizes), okeys) for _ in range(max(int(count * share), 1))
    )


def size_of(melds, view, keep=1):
    """The melds must be legal and come from the rack."""
    board = view.board
    assert len(without(view.rack, [tile for meld in melds for tile in meld.tiles])) >= keep
    judged = [judge(meld.kind, meld.tiles, 0, board.okey, board.rules) for meld in melds]
    return sum(1 if meld.kind == "pair" else meld.value for meld in judged)


def rack_after(view, moves):
    """The moves must be legal, and the turn must then be able to end."""
    after = reduce(preview, moves, view)
    assert is_legal(after, Discard(0, after.rack[0]))
    return after.rack


def test_the_best_melds_and_pairs_with_each_tile_and_without(draw):
    for view in draw(unopened_view, 100, range(3, 14)):
        rack, okey, rules = view.rack, view.board.okey, view.board.rules
        melds, pairs = (lays(rack, okey, rules, kind) for kind in KINDS)
        for using in (None, *set(rack)):
            for keep in (False, True):
                for sizes, found in (
                    (melds, solver.best_melds(rack, okey, rules, using, keep_discard=keep)),
                    (pairs, solver.best_pairs(rack, okey, using, keep_discard=keep)),
                ):
                    assert size_of(found, view, keep) == biggest(rack, sizes, using, keep), (view, using)
                    assert not found or using is None or any(using in meld.tiles for meld in found)


def test_solutions_and_openings_of_full_racks(draw, share):
    # The exhaustive search takes seconds over a full rack.
    for view in draw(unopened_view, 12, [22 if share == 1 else 17]):
        rack, board = view.rack, view.board
        sizes = {kind: lays(rack, board.okey, board.rules, kind) for kind in KINDS}
        value, pairs = (biggest(rack, sizes[kind]) for kind in KINDS)
        solution = solver.solve(rack, board.indicator, board.rules)
        assert (solution.value, size_of(solution.melds, view), solution.pairs) == (value, value, pairs), view
        assert solution.can_open == (value >= 101 or pairs >= 5)
        for kind in KINDS:
            check_openings(view, kind, sizes[kind])


def check_openings(view, kind, sizes):
    rack, board = view.rack, view.board
    ends = [
        left
        for left, size in sizes.items()
        if left and size >= board.minimum(0, kind)
        if board.taken is None or left.count(board.taken) < rack.count(board.taken)
    ]
    best, leanest = solver.best_opening(view, kind), solver.leanest_opening(view, kind)
    finish = solver.leanest_opening(view, kind, must_finish=True)
    assert (best is None, leanest is None) == (not ends, not ends), view
    assert (finish is not None) == any(len(left) == 1 for left in ends), view
    if ends:
        assert sizes[rack_after(view, [best])] == size_of(best.melds, view) == max(map(sizes.get, ends)), view
        check_end(view, [leanest], ends)
    if finish:
        check_end(view, [finish], ends)


def check_end(view, moves, ends):
    okey = view.board.okey
    if not ends:
        assert moves is None, view
        return
    left = rack_after(view, moves)
    assert cost(left, okey) == min(cost(end, okey) for end in ends), view
    # The solver does not lay a taken okey only to swap it back, which is one more way to finish with it.
    if not (view.board.taken == okey and view.board.rules.okey_swap):
        assert (left == (okey,)) == ((okey,) in ends), view


def test_values_and_pairs_after_each_discard_and_draw(draw):
    """These are held to `solve`, which the tests above hold to the exhaustive search."""
    for view in [*draw(unopened_view, 12, range(2, 16)), *draw(unopened_view, 1, [22])]:
        rack, board = view.rack, view.board
        discards = rack[::2] if len(rack) == 22 else [None, *rack[::2]]
        found = solver.values_after_draw(rack, board.okey, board.rules.wrap, discards)
        for discard, values in zip(discards, found, strict=True):
            kept = without(rack, [discard] if discard else [])
            pairs = solver.pairs_after_draw(kept, board.okey)
            for tile in set(without(FULL_SET, [board.indicator, *kept])):
                solution = solver.solve([*kept, tile], board.indicator, board.rules)
                assert (values[tile], pairs[tile]) == (solution.value, solution.pairs), (view, discard, tile)


def test_the_whole_turn_after_opening(draw):
    for view in draw(opened_view, 150, range(2, 8)):
        check_end(view, solver.best_turn(view), turn_ends(view))


def test_an_offered_tile_is_usable_just_if_the_best_turn_exists(draw):
    for view in map(before_taking, draw(opened_view, 400, range(2, 15))):
        turn = solver.best_turn(preview(view, Take(0)))
        assert solver.can_use_offered(view) == (turn is not None), view


def test_a_turn_that_spares_a_tile(draw):
    for view in draw(opened_view, 50, range(2, 7)):
        okey, ends = view.board.okey, turn_ends(view)
        for tile in set(view.rack) - {okey}:
            moves = solver.best_turn(view, spare=[tile])
            check_end(view, moves, [end for end in ends if tile in end])


def test_adding_all_that_fits(draw):
    for view in draw(opened_view, 100, range(2, 10)):
        okey, ends, moves = view.board.okey, turn_ends(view, adds_only=True), solver.add_all(view)
        after = reduce(preview, moves, view)
        assert after.rack.count(okey) == view.rack.count(okey)
        assert (after.board.taken is None) == bool(ends), view
        if ends:
            assert cost(after.rack, okey) == min(cost(end, okey) for end in ends), view
