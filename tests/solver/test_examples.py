"""The mistakes that rummy solvers are known to make, one position each. The okey is yellow 3."""

import random
from concurrent.futures import ThreadPoolExecutor
from functools import reduce

import pytest

from okey101 import solver
from okey101.rules.hand import view
from okey101.rules.options import Rules
from okey101.rules.tiles import in_order
from okey101.rules.turn import preview
from okey101.solver import turn
from tests.positions import FIVE_PAIRS, INDICATOR, OPENING, Game, meld, refused, tiles
from tests.solver.crowded import crowded_rack


@pytest.mark.parametrize(
    ("rack", "value"),
    [
        pytest.param("red 1-3, black 13, blue 13, okey, blue 5", 45, id="points count, not tiles"),
        pytest.param("red 4-10, black 7, blue 7, blue 1", 63, id="a run is split for a group"),
        pytest.param("red 5-7 7-9, blue 1", 42, id="two runs share a number"),
        pytest.param("red-blue-black 9 9, yellow 9 9, red 1", 72, id="the same group twice"),
        pytest.param("red 9 9, blue 9, red 1", 0, id="a group repeats no colour"),
        pytest.param("red 12 13, okey, blue 5", 36, id="an okey takes the dearer end"),
        pytest.param("red 13, okey, okey, blue 5", 39, id="both okeys in one meld"),
        pytest.param("red 12-13-1, blue 5", 26, id="a 1 after 13 counts 1"),
        pytest.param("red 13-1-2, blue 5", 0, id="nothing follows that 1"),
        pytest.param("red 1-13 1, blue 5", 92, id="fourteen tiles make two runs"),
        pytest.param("yellow 2 4, fake, blue 5", 9, id="a fake plays as the okey's face"),
        pytest.param("red 9 11, fake, blue 5", 0, id="a fake is not wild"),
        pytest.param("red 9-13", 46, id="a discard is kept"),
        pytest.param("red 1-3, blue 11-13", 36, id="a whole meld stays for the discard"),
        pytest.param("okey, okey", 0, id="okeys alone make nothing"),
    ],
)
def test_values(rack, value):
    assert solver.solve(tiles(rack), INDICATOR).value == value


def test_runs_that_meet_are_laid_as_one():
    assert solver.solve(tiles("red 1-13, blue 5"), INDICATOR).melds == (meld("red 1-13"),)


def test_wrapping_can_be_switched_off():
    assert solver.solve(tiles("red 11-12-13-1, blue 5"), INDICATOR, Rules(wrap=False)).value == 36


@pytest.mark.parametrize(
    ("rack", "code"),
    [
        (["red5"] * 3, "third_copy"),
        (["yellow3"] * 3, "third_copy"),
        (["fake"] * 3, "third_copy"),
        (["yellow2"] * 2, "second_twin"),
        (["red14"], "unknown_tile"),
        ([*tiles("red 1-11, blue 1-11"), "black1"], "rack_too_large"),
    ],
)
def test_a_rack_that_no_hand_could_hold(rack, code):
    with refused(code):
        solver.solve(rack, INDICATOR)


def left_after_best_turn(rack, table, **position):
    game = Game(rack, table=table, opened={0: "melds"}, **position)
    seen = view(game.take().hand if game.board.offered else game.hand, 0)
    return reduce(preview, solver.best_turn(seen), seen).rack


@pytest.mark.parametrize(
    ("rack", "table", "position", "left"),
    [
        pytest.param("red 8 9 10, black 1 5", "red 5-7", {}, "black 1 5", id="a chain of adds"),
        pytest.param("red 8, okey, red 10, black 1", "red 5-7", {}, "black 1", id="an okey bridges a chain"),
        pytest.param("red-blue-black 8, black 1", "red 5-7", {}, "black 1", id="an add would spoil a meld"),
        pytest.param("red 8 9, black 1", "blue-black-yellow 8 | red 5-7", {}, "black 1", id="the right meld"),
        pytest.param("red 8, okey", "red 5-7", {}, "okey", id="a finish is with the okey if it can be"),
        pytest.param(
            "red 6, blue 12 13, black 1", "red 5 okey red 7", {"okey_swap": True}, "black 1", id="a won okey"
        ),
        pytest.param(
            "red 6, black 1 5", "red 6 okey", {"okey_swap": True}, "red 6, black 1 5", id="an okey that costs"
        ),
        pytest.param(
            "blue 5",
            "red-black 5 okey",
            {"okey_swap": True, "offered": "yellow 5"},
            "okey",
            id="the taken tile is never left alone",
        ),
        pytest.param(
            "blue 5",
            "red-yellow 5 okey",
            {"okey_swap": True, "offered": "black 5"},
            "okey",
            id="whichever colour it has",
        ),
        pytest.param(
            "red 11 12, blue 12, black 12 1 3",
            "",
            {"offered": "red 10"},
            "blue 12, black 12 1 3",
            id="the taken tile comes before points",
        ),
    ],
)
def test_whole_turns(rack, table, position, left):
    assert left_after_best_turn(rack, table, **position) == in_order(tiles(left))


@pytest.mark.parametrize(
    ("rack", "position", "usable"),
    [
        (f"{OPENING}, red 1", {"offered": "blue 8"}, True),
        (f"{OPENING}, red 1", {"offered": "blue 13"}, True),
        (f"{OPENING}, red 1", {"offered": "red 5"}, False),
        (
            f"{OPENING}, red 1",
            {"offered": "blue 8", "opened": {1: ("melds", 114)}, "rising_opening": "all"},
            False,
        ),
        (f"{FIVE_PAIRS}, red 1, black 1", {"offered": "red 1"}, True),
        ("red 1 5", {"offered": "blue 8", "table": "blue 5-7"}, False),
        ("red 1 5", {"offered": "blue 8", "table": "blue 5-7", "opened": {0: "pairs"}}, True),
        ("red 6 7", {"offered": "red 8", "opened": {0: "melds"}}, False),
    ],
)
def test_whether_the_neighbours_discard_can_be_used(rack, position, usable):
    assert solver.can_use_offered(view(Game(rack, **position).hand, 0)) == usable


def test_an_offered_tile_is_judged_without_searching_the_rest_of_the_turn(monkeypatch):
    searched = []
    monkeypatch.setattr(turn, "pack", lambda pieces, *rest: searched.extend(pieces))
    game = Game("red 1-4 8-12", table="red 5-7 | blue 5-7", opened={0: "melds"}, offered="blue 8")
    solver.can_use_offered(view(game.hand, 0))
    assert len(searched) == 1


def test_threads_do_not_disturb_each_other():
    rng = random.Random(0)
    indicators, racks = zip(*(crowded_rack(rng, 22, 2) for _ in range(400)), strict=True)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.solve, racks, indicators)) == list(map(solver.solve, racks, indicators))
