import pytest

from tests.positions import OPENING, Game

FITTING = [(0, "fitting_discarded", 101)]


@pytest.mark.parametrize("table", ["", "red 5-7"])
def test_discarding_an_okey_is_fined_once(table):
    assert Game("okey, black 2", table=table).discard("okey").fines == [(0, "okey_discarded", 101)]


@pytest.mark.parametrize("opened", [{}, {0: "melds"}, {0: "pairs"}])
@pytest.mark.parametrize(
    ("table", "tile"),
    [
        ("red 5-7", "red 4"),
        ("blue 1-3 | red 5-7", "red 8"),
        ("red 11-13", "red 1"),
        ("red 5 6, okey", "red 8"),
        ("yellow 4-6", "fake"),
        ("red-blue-black 9", "yellow 9"),
        ("red-blue 9, okey", "black 9"),
    ],
)
def test_discarding_a_tile_that_fits_is_fined_opened_or_not(table, tile, opened):
    assert Game(f"{tile}, black 2", table=table, opened=opened).discard(tile).fines == FITTING


@pytest.mark.parametrize(
    ("table", "tile"),
    [
        ("", "fake"),
        ("red 5-7", "red 9"),
        ("red 5-7", "red 6"),
        ("red 5-7", "fake"),
        ("red 1-3", "red 13"),
        ("red 12-13-1", "red 2"),
        ("red 1-13", "red 1"),
        ("red 5 6, okey", "red 7"),
        ("red-blue-black 9", "red 9"),
        ("red-blue-black 9, okey", "yellow 9"),
        ("red 5, okey", "red 5"),
    ],
)
def test_a_tile_that_fits_nowhere_is_free(table, tile):
    assert Game(f"{tile}, black 2", table=table).discard(tile).fines == []


def test_without_wrap_a_one_does_not_fit_after_13():
    assert Game("red 1, black 2", table="red 11-13", wrap=False).discard("red 1").fines == []


def test_ones_own_fresh_melds_count():
    assert Game(f"{OPENING}, blue 8, red 1").lay(OPENING).discard("blue 8").fines == FITTING


@pytest.mark.parametrize("tile", ["red 8", "okey"])
def test_the_last_tile_is_never_fined(tile):
    assert Game(tile, table="red 5-7", opened={0: "melds"}).discard(tile).fines == []


def test_the_discard_after_the_stock_runs_out_is_fined():
    game = Game("red 8", table="red 5-7", opened={0: "melds"}, offered="blue 1", stock="black 2")
    assert game.draw().discard("red 8").scores[0] == 2 + 101


def test_fines_add_up_and_are_never_doubled():
    position = {"opened": {0: "pairs", 1: "melds"}, "table": "red 5-7", "stock": "black 5, red 8, blue 9"}
    game = Game("okey, black 2", "okey", offered="blue 1", **position)
    game.take().give_back().draw().discard("okey").draw().add("red 8", 0, "high").discard("okey")
    assert game.scores == [(2 + 5) * 2 * 2 + 101 + 101, -202, 404, 404]
