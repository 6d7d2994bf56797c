"""The actions reach the outcomes that a player cares about. The okey is yellow 3."""

import random
from copy import copy

import pytest

from okey101 import Discard, Draw, make_bot, play, view
from okey101.env import ACTIONS
from okey101.env.actions import Choices
from tests.env.episodes import allowed, started
from tests.positions import ALL_BUT_ONE, FIVE_PAIRS, OPENING, Game
from tests.random_play import random_hand

OKEY = "yellow3"
OPENED = {0: "melds", 1: "melds"}


def act(position, *names):
    game = started(position.hand)
    for name in names:
        game.step(ACTIONS.index(name))
    position.hand = game.unwrapped.hand
    return position


def offered(position):
    return set(allowed(started(position.hand)))


def repeat(position, name):
    while name in offered(position):
        act(position, name)
    return position


def test_a_discard_is_offered_only_if_it_has_a_use():
    assert offered(Game("red 1 5 9", offered="red 13")) == {"draw"}
    position = Game("blue 9-12 | red-yellow-black 12 | black 4-6 | red 1", offered="blue 13")
    assert offered(position) == {"draw", "take"}
    assert not any(name.startswith("discard") for name in offered(act(position, "take")))
    assert act(position, "open_melds").holds("red 1")


def test_a_taken_tile_can_be_returned_for_its_fine():
    position = Game("red 1 9", table="red 4-6", opened=OPENED, offered="red 7")
    assert offered(act(position, "take", "return")) == {"draw"}
    assert position.fines == [(0, "tile_returned", 101)]


def test_the_indicator_can_be_shown_once_or_kept_hidden():
    position = Game("yellow 2 | red 1 9", turn=1, offered="red 13")
    assert offered(position) == {"show", "draw"}
    assert offered(act(position, "show")) == {"draw"}
    assert position.fines == [(0, "indicator_shown", -101)]


@pytest.mark.parametrize(
    ("tile", "reasons"),
    [("black1", []), ("fake", []), ("red7", ["fitting_discarded"]), (OKEY, ["okey_discarded"])],
)
def test_any_tile_can_be_discarded_in_place_of_opening(tile, reasons):
    position = act(Game(f"{OPENING} | black 1 | fake | red 7 | okey", table="red 4-6"), f"discard {tile}")
    assert (position.board.piles[0], position.board.openings[0]) == ((tile,), None)
    assert [reason for _, reason, _ in position.fines] == reasons


@pytest.mark.parametrize(
    ("action", "kind", "size"),
    [("open_melds", "melds", 210), ("open_pairs", "pairs", 9), ("open_pairs_smallest", "pairs", 5)],
)
def test_a_rack_that_can_open_both_ways_has_the_choice(action, kind, size):
    position = Game("red 11-13 11-13 | blue 11-13 11-13 | black 10-12 10-12 | yellow 1 7")
    made = act(position, action).board.openings[0]
    assert (made.kind, made.size) == (kind, size)


def test_the_highest_opening_raises_the_bar_and_the_plain_one_leaves_less():
    rack = "blue 9-13 | red 10-13 | black 1 2 | okey | yellow 7 | red 5"
    assert act(Game(rack, rising_opening="all"), "open_melds_highest").board.minimum(1, "melds") == 115
    assert act(Game(rack), "open_melds").holds("yellow 7 | red 5")


def test_the_smallest_opening_holds_melds_and_the_okey_back():
    position = act(Game(f"{OPENING} | red 1-3 | okey | yellow 8"), "open_melds_smallest")
    assert position.holds("red 1-3 | okey | yellow 8")


@pytest.mark.parametrize(("kind", "rack"), [("melds", OPENING), ("pairs", FIVE_PAIRS)])
@pytest.mark.parametrize(("way", "kept"), [("", 0), ("_keeping_okey", 1), ("_keeping_two_okeys", 2)])
def test_an_opening_can_keep_okeys(kind, rack, way, kept):
    position = act(Game(f"{rack} | okey okey | red 1 9 | yellow 7 | black 1"), f"open_{kind}{way}")
    assert position.hand.racks[0].count(OKEY) == kept


def test_an_okey_that_the_opening_needs_cannot_be_kept():
    names = offered(Game("blue 9-12 | okey | red-yellow-black 12 | black 4-6 | red 1"))
    assert "open_melds" in names and not {"open_melds_keeping_okey", f"keep {OKEY}"} & names


def test_an_opening_can_keep_a_tile_that_is_free_to_discard():
    position = Game(f"{OPENING} | red 1-3 | yellow 8 12", table="yellow 9-11")
    assert act(copy(position), "open_melds").holds("yellow 8 12")
    assert act(position, "keep red1", "discard red1").fines == []


@pytest.mark.parametrize(
    ("rack", "last", "score"),
    [(f"{ALL_BUT_ONE} | red 1", "red1", -202), (f"{ALL_BUT_ONE} | okey", OKEY, -404)],
)
def test_elden_with_and_without_the_okey(rack, last, score):
    position = Game(rack, wrap=False, doubles_stack=True)
    assert act(position, "open_melds", f"discard {last}").scores[0] == score


def test_elden_that_needs_adds_in_the_opening_turn():
    rack = "blue 9-13 | yellow 10-13 | red-yellow-blue-black 7 | red 8 1"
    position = Game(rack, table="red 4-6", add_when_opening=True)
    assert len(repeat(act(copy(position), "open_melds"), "best").hand.racks[0]) > 1
    assert repeat(act(position, "open_melds_for_adding"), "best").holds("red 1")
    assert act(position, "discard red1").scores[0] == -202


def test_the_best_turn_finishes_with_the_okey():
    position = Game("blue 5-7 | red 7 8 | okey", table="red 4-6", opened=OPENED)
    assert act(repeat(position, "best"), f"discard {OKEY}").scores[0] == -202


def test_a_pairs_opener_finishes():
    position = Game("blue 5 5 | red 7 1", table="red 4-6", opened={0: "pairs"}, pairs_finish_doubles=True)
    assert act(position, "lay blue5", "add red7", "discard red1").scores[0] == -202


@pytest.mark.parametrize(
    ("action", "left"),
    [
        ("best", "black 1 9"),
        (f"keep {OKEY}", "okey | black 1 9"),
        ("best_keeping_okeys", "okey okey | black 1 9 | blue 12 13"),
        ("keep red7", "red 7 | black 1 9"),
    ],
)
def test_a_turn_can_hold_tiles_back(action, left):
    position = Game("red 7 | blue 12 13 | okey okey | black 1 9", table="red 4-6", opened=OPENED)
    assert repeat(position, action).holds(left)


def test_one_meld_or_one_tile_can_be_played_and_the_rest_held():
    position = Game("blue 5-8 | black 1-3 | red 3 7 | okey", table="red 4-6", opened=OPENED)
    assert act(position, "lay blue5", "add red7").holds("blue 8 | black 1-3 | red 3 | okey")


def test_a_tile_is_added_where_the_next_can_follow_and_else_to_a_group():
    table = "yellow-blue-black 7 | red 4-6"
    assert act(Game("red 7 8 1 | blue 1", table=table, opened=OPENED), "add red7").board.fits("red8")
    assert not act(Game("red 7 1 | blue 1", table=table, opened=OPENED), "add red7").board.fits("red8")


def test_an_okey_is_added_where_it_bridges_a_gap():
    position = Game("okey | red 8 | black 1 9", table="blue 4-6 | red 4-6", opened=OPENED)
    assert act(position, f"add {OKEY}", "add red8").holds("black 1 9")


def test_an_okey_is_won_by_a_swap_and_finishes():
    position = Game("red 5 | blue 5-7", table="red 4, okey, red 6", opened=OPENED, okey_swap=True)
    assert act(position, "swap", "lay blue5", f"discard {OKEY}").scores[0] == -202
    assert "swap" not in offered(Game("red 5 | blue 5-7", table="red 4, okey, red 6", opened=OPENED))


def test_pairs_follow_melds_only_by_the_house_rule():
    for rule in (False, True):
        position = Game("red 9 9 1", opened={0: "melds", 1: "pairs"}, pairs_after_melds=rule)
        assert ("lay red9" in offered(position)) == rule


def test_the_last_tile_can_only_be_discarded():
    assert offered(Game("red 7", table="red 4-6", opened=OPENED)) == {"discard red7"}


def test_each_move_of_greedy_but_its_openings_is_an_action():
    rng, greedy = random.Random(0), make_bot("greedy")
    for _ in range(20):
        hand = random_hand(rng)
        while not hand.board.over:
            seen = view(hand, hand.board.on_turn)
            move, choices = greedy.move(seen), Choices(seen)
            if seen.board.openings[seen.seat] or isinstance(move, Draw | Discard):
                assert move in map(choices.move, choices.mask().nonzero()[0])
            hand = play(hand, move)
