import pytest

from tests.positions import OPENING, Game, refused


def holding(tile, table, opened="melds"):
    return Game(f"{tile}, black 2", table=table, opened={0: opened})


@pytest.mark.parametrize(
    ("table", "tile", "end", "grown", "value"),
    [
        ("red 5-7", "red 4", "low", "red 4-7", 22),
        ("red 5-7", "red 8", "high", "red 5-8", 26),
        ("red 5-7", "okey", "low", "okey, red 5-7", 22),
        ("red 11-13", "red 1", "high", "red 11-13 1", 37),
        ("red 11-13", "okey", "high", "red 11-13, okey", 37),
        ("red 2-13", "red 1", "low", "red 1-13", 91),
        ("red 2-13", "red 1", "high", "red 2-13 1", 91),
        ("red 5 6, okey", "red 8", "high", "red 5 6, okey, red 8", 26),
        ("okey, okey, red 1", "red 11", "low", "red 11, okey, okey, red 1", 37),
        ("yellow 4-6", "fake", "low", "fake, yellow 4-6", 18),
        ("red-blue-black 9", "yellow 9", None, "red-blue-black-yellow 9", 36),
        ("red-blue-black 9", "yellow 9", "low", "red-blue-black-yellow 9", 36),
        ("red-blue-black 9", "okey", None, "red-blue-black 9, okey", 36),
        ("red-blue-black 3", "fake", None, "red-blue-black 3, fake", 12),
        ("red-blue 9, okey", "black 9", None, "red-blue 9, okey, black 9", 36),
        ("red-blue 9, okey", "yellow 9", None, "red-blue 9, okey, yellow 9", 36),
    ],
)
def test_a_tile_is_added(table, tile, end, grown, value):
    game = holding(tile, table).add(tile, 0, end)
    assert game.shows(grown)
    assert game.holds("black 2")
    assert (game.board.melds[0].value, game.board.melds[0].owner) == (value, 1)


@pytest.mark.parametrize(
    ("table", "tile", "end"),
    [
        ("red 5-7", "red 8", "low"),
        ("red 5-7", "red 9", "high"),
        ("red 5-7", "blue 8", "high"),
        ("red 4-6", "fake", "low"),
        ("red 1-3", "red 13", "low"),
        ("red 1-3", "okey", "low"),
        ("red 12-13-1", "red 2", "high"),
        ("red 12 13, okey", "okey", "high"),
        ("red 1-13", "red 1", "high"),
        ("red 2-13 1", "red 1", "low"),
        ("red 5 6, okey", "red 7", "high"),
        ("red 5 6, okey", "red 3", "low"),
        ("red-blue-black 9", "red 9", None),
        ("red-blue-black 9", "yellow 10", None),
        ("red-blue-black 9, okey", "yellow 9", None),
        ("red-blue-black-yellow 9", "okey", None),
    ],
)
def test_a_tile_does_not_fit(table, tile, end):
    with refused("does_not_fit"):
        holding(tile, table).add(tile, 0, end)


def test_any_number_of_tiles_are_added_one_after_another():
    game = holding("red 3 4 8 9, yellow 9", "red 5-7 | red-blue-black 9")
    game.add("red 8", 0, "high").add("red 9", 0, "high").add("red 4", 0, "low").add("red 3", 0, "low")
    assert game.add("yellow 9", 1).shows("red 3-9 | red-blue-black-yellow 9")


def test_a_tile_is_added_to_a_meld_laid_in_the_same_later_turn():
    assert holding("red 5-8", "").lay("red 5-7").add("red 8", 0, "high").shows("red 5-8")


def test_who_opened_with_pairs_adds_too():
    assert holding("red 8", "red 5-7", "pairs").add("red 8", 0, "high").shows("red 5-8")


def test_a_pair_takes_no_tile():
    with refused("pair_takes_no_tile"):
        holding("okey", "red 5 5").add("okey", 0, "high")


def test_a_run_needs_its_end_named():
    with refused("end_needed"):
        holding("red 8", "red 5-7").add("red 8")


@pytest.mark.parametrize("index", [1, -1])
def test_the_meld_must_be_on_the_table(index):
    with refused("no_such_meld", index=index):
        holding("red 8", "red 5-7").add("red 8", index, "high")


def test_the_tile_must_be_on_the_rack():
    with refused("not_on_rack"):
        holding("red 4", "red 5-7").add("red 8", 0, "high")


def test_adding_begins_in_the_turn_after_the_opening():
    game = Game(f"{OPENING}, red 8, yellow 7 9", table="red 5-7")
    with refused("not_opened"):
        game.add("red 8", 0, "high")
    with refused("just_opened"):
        game.lay(OPENING).add("red 8", 0, "high")
    game.discard("yellow 7").wait_for(0).draw().add("red 8", 0, "high")
    assert game.shows(f"red 5-8 | {OPENING}")


def test_an_okey_stays_where_it_lies():
    with refused("swap_is_off"):
        holding("red 7", "red 5 6, okey").swap("red 7")
