import pytest

from okey101.rules.board import Opening
from okey101.rules.moves import Lay
from tests.positions import FIVE_PAIRS, OPENING, Game, refused


def open_with(melds, **position):
    return Game(f"{melds}, yellow 1", **position).lay(melds)


@pytest.mark.parametrize(
    ("melds", "points"),
    [
        ("red 10-13 | black-blue-yellow 13 | black 9-11", 115),
        ("blue 9-13 | black 10-13", 101),
        ("blue 9-13 | black 10 11, okey, black 13", 101),
        ("blue 9-13 | okey, red 12 13 | black 1-4", 101),
        ("blue 9-13 | blue 9-13", 110),
    ],
)
def test_runs_and_groups_open_with_101(melds, points):
    game = open_with(melds)
    assert game.board.openings[0] == Opening("melds", points, turn=8)
    assert game.shows(melds)
    assert game.holds("yellow 1")


@pytest.mark.parametrize(
    ("melds", "points"),
    [
        ("blue 9-13 | black 7-11", 100),
        ("blue 9-13 | red 12 13, okey | black 1-4", 91),
        ("blue 9-13 | red 12-13-1 | black 4-6", 96),
        ("red 1 2, okey", 6),
    ],
)
def test_an_opening_that_falls_short_is_refused(melds, points):
    with refused("opening_too_low", have=points, need=101):
        open_with(melds)


@pytest.mark.parametrize(
    ("pairs", "count"),
    [
        (FIVE_PAIRS, 5),
        (f"{FIVE_PAIRS} | black 1 1 | fake fake", 7),
        ("red 2 2 | red 6 6 | blue 4 4 | black 8, okey | okey, yellow 9", 5),
    ],
)
def test_five_pairs_or_more_open(pairs, count):
    assert open_with(pairs).board.openings[0] == Opening("pairs", count, turn=8)


def test_four_pairs_do_not_open_whatever_they_are_worth():
    with refused("too_few_pairs", have=4, need=5):
        open_with("red 13 13 | blue 13 13 | black 13 13 | yellow 13 13")


@pytest.mark.parametrize("melds", [f"{OPENING} | red 2 2", f"{FIVE_PAIRS} | black 1-3"])
def test_an_opening_does_not_mix_pairs_with_melds(melds):
    with refused("pairs_mixed_with_melds"):
        open_with(melds)


def test_one_false_meld_spoils_the_opening():
    with refused("not_a_run"):
        open_with(f"{OPENING} | red 1 2 4")


def test_a_tile_serves_in_one_meld_only():
    with refused("not_on_rack", tile="blue13"):
        Game("blue 9-13, red-black 13, black 9-11").lay("blue 9-13 | red-black-blue 13 | black 9-11")


def test_something_must_be_laid():
    with refused("nothing_laid"):
        Game("red 5 6", opened={0: "melds"}).play(Lay(0, ()))


def test_further_melds_wait_for_the_next_turn_and_have_no_minimum():
    game = Game(f"{OPENING}, red 1-3, yellow 7 9").lay(OPENING)
    with refused("just_opened"):
        game.lay("red 1-3")
    game.discard("yellow 7").wait_for(0).draw().lay("red 1-3")
    assert game.shows(f"{OPENING} | red 1-3")
    assert game.board.openings[0].size == 106


def test_who_opened_with_pairs_lays_only_pairs():
    game = Game("red 1-3, blue 5 5, black 9", opened={0: "pairs", 1: "melds"})
    with refused("opened_with_pairs"):
        game.lay("red 1-3")
    assert game.lay("blue 5 5").shows("blue 5 5")


def test_who_opened_with_melds_lays_no_pairs():
    with refused("opened_with_melds"):
        Game("blue 5 5, black 9", opened={0: "melds", 1: "pairs"}).lay("blue 5 5")


def test_each_partner_opens_alone():
    with refused("opening_too_low", need=101):
        open_with("red 1-3", opened={2: "melds"}, teams=True)


def test_a_higher_opening_does_not_raise_the_minimum():
    assert open_with(OPENING, opened={1: ("melds", 150)}).board.openings[0].size == 106
