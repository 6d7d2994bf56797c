"""The yardstick's habits, and the figures that they lead to."""

from statistics import fmean

import pytest

from okey101 import deal, make_bot, score
from tests.bots.positions import ended, play_turn
from tests.positions import ALL_BUT_ONE, FIVE_PAIRS, OPENING, Game
from tests.solver.sizes import sized

GREEDY = make_bot("greedy")


def discarded(game):
    return game.board.piles[0][-1]


@sized("deals, leeway", (60, 5), (1500, 1))
def test_four_of_them_give_the_known_figures(deals, leeway):
    hands = [score(ended(deal(seed))) for seed in range(deals)]
    scores = [each for hand in hands for each in hand]
    assert fmean(each.total for each in scores) == pytest.approx(31, abs=3 * leeway)
    assert fmean(each.kind == "unopened" for each in scores) == pytest.approx(0.21, abs=0.02 * leeway)
    assert sum(each.kind == "finished" for each in scores) / len(hands) == pytest.approx(
        0.38, abs=0.03 * leeway
    )


def test_shows_the_indicator():
    game = Game("yellow 2 red 5 blue 9", turn=0)
    assert play_turn(game, GREEDY) == ["show", "discard"]


@pytest.mark.parametrize("opening", [OPENING, FIVE_PAIRS])
def test_opens_at_the_first_chance(opening):
    game = Game(f"{opening} | red 1 yellow 7", turn=0, stock=20)
    assert play_turn(game, GREEDY) == ["lay", "discard"]
    assert len(game.hand.racks[0]) == 1


def test_finishes_in_one_turn_and_with_the_okey_if_it_can():
    game = Game(f"{ALL_BUT_ONE} okey")
    play_turn(game, GREEDY)
    assert (game.board.over, discarded(game)) == (True, game.board.okey)


def test_lays_and_adds_all_that_it_can_and_discards_its_highest():
    game = Game("red 4-6 blue 8 9 black 2 11 yellow 7", table="blue 5-7", opened={0: "melds"})
    play_turn(game, GREEDY)
    assert game.holds("black 2 yellow 7")


@pytest.mark.parametrize(
    ("rack", "opened", "offered", "first"),
    [
        ("blue 9-12 red-yellow-black 12 black 4-6 red 1", None, "blue 13", "take"),
        ("blue 9-12 red-yellow-black 12 black 2 red 1", None, "blue 13", "draw"),
        ("red 1 black 9", {0: "melds"}, "blue 8", "take"),
        ("red 1 black 9 10", {0: "melds"}, "black 11", "take"),
        ("red 1 black 9 10", {0: "pairs"}, "black 11", "draw"),
        ("red 1 black 9", None, "blue 8", "draw"),
    ],
)
def test_takes_a_discard_whenever_it_can_use_it(rack, opened, offered, first):
    game = Game(rack, table="blue 5-7", opened=opened, offered=offered)
    assert play_turn(game, GREEDY)[0] == first
    assert not game.fines


def test_discards_its_loosest_tile_before_opening():
    game = Game("red 1 2 blue 4 4 black-red 6 yellow 12 black 9-11")
    play_turn(game, GREEDY)
    assert discarded(game) == "yellow12"


def test_breaks_a_meld_rather_than_pay_a_fine():
    game = Game("blue 8 4 red 1-3", table="blue 5-7")
    play_turn(game, GREEDY)
    assert not game.fines


def test_opens_with_less_rather_than_pay_a_fine():
    game = Game("red 9-13 black 9-13 yellow 5-7 blue 4 8", table="blue 5-7")
    assert play_turn(game, GREEDY) == ["lay", "discard"]
    assert not game.fines
