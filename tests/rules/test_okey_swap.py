import pytest

from tests.positions import OPENING, Game, refused


def holding(rack, table, **position):
    return Game(rack, table=table, okey_swap=True, **{"opened": {0: "melds"}} | position)


@pytest.mark.parametrize(
    ("table", "tile", "after"),
    [
        ("red 5, okey, red 7", "red 6", "red 5-7"),
        ("red 12 13, okey", "red 1", "red 12-13-1"),
        ("okey, okey, red 7", "red 6", "okey, red 6 7"),
        ("okey, yellow 4 5", "fake", "fake, yellow 4 5"),
        ("red-blue 9, okey, black 9", "yellow 9", "red-blue-yellow-black 9"),
        ("red 9, okey, okey, blue 9", "black 9", "red-black 9, okey, blue 9"),
        ("red 9, okey, okey, blue 9", "yellow 9", "red-yellow 9, okey, blue 9"),
        ("okey, red 5", "red 5", "red 5 5"),
        ("okey, fake", "fake", "fake fake"),
    ],
)
def test_the_tile_that_an_okey_stands_for_wins_it(table, tile, after):
    game = holding(f"{tile}, black 2", table).swap(tile)
    assert game.shows(after)
    assert game.holds("okey, black 2")


@pytest.mark.parametrize(
    ("table", "tile"),
    [
        ("red 5-7", "red 6"),
        ("red 5 6, okey", "red 4"),
        ("red 5, okey, red 7", "blue 6"),
        ("okey, yellow 4 5", "okey"),
        ("red-blue 9, okey", "black 9"),
        ("red-blue-black 9, okey", "red 9"),
        ("okey okey", "fake"),
        ("okey, red 5", "red 6"),
    ],
)
def test_what_does_not_win_an_okey(table, tile):
    with refused("cannot_swap"):
        holding(f"{tile}, black 2", table).swap(tile)


def test_a_group_of_three_gives_up_its_okey_once_it_has_four_tiles():
    game = holding("black-yellow 9, black 2", "red-blue 9, okey").add("black 9").swap("yellow 9")
    assert game.holds("okey, black 2")


def test_only_who_may_add_swaps():
    game = holding(f"{OPENING}, red 6 1", "red 5, okey, red 7", opened={})
    with refused("not_opened"):
        game.swap("red 6")
    with refused("just_opened"):
        game.lay(OPENING).swap("red 6")


def test_swapping_in_a_taken_tile_uses_it():
    game = holding("black 2", "red 5, okey, red 7", offered="red 6").take().swap("red 6")
    assert game.discard("black 2").holds("okey")


def test_a_tile_that_could_be_swapped_is_not_fined():
    assert holding("red 6, black 2", "red 5, okey, red 7").discard("red 6").fines == []


def test_the_last_tile_can_be_swapped_to_finish_with_the_okey():
    assert holding("red 6", "red 5, okey, red 7").swap("red 6").discard("okey").scores[0] == -202
