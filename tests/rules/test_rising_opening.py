import pytest

from tests.positions import FIVE_PAIRS, OPENING, Game, refused


def position(melds, opened, rising="all", **more):
    return Game(f"{melds}, yellow 1", opened=opened, rising_opening=rising, **more)


def test_an_opening_beats_the_highest_before_it_by_a_point():
    assert position(OPENING, {1: ("melds", 105)}).lay(OPENING).board.minimum(2, "melds") == 107
    with refused("opening_too_low", have=106, need=107):
        position(OPENING, {1: ("melds", 106), 3: ("melds", 101)}).lay(OPENING)


def test_pairs_beat_pairs_by_a_pair():
    with refused("too_few_pairs", have=5, need=6):
        position(FIVE_PAIRS, {1: "pairs"}).lay(FIVE_PAIRS)


def test_each_kind_has_its_own_mark():
    assert position(FIVE_PAIRS, {1: ("melds", 150)}).lay(FIVE_PAIRS).board.minimum(2, "melds") == 151
    assert position(OPENING, {1: ("pairs", 8)}).lay(OPENING).board.minimum(2, "pairs") == 9


def test_only_the_opening_move_sets_the_mark():
    game = position(f"{OPENING}, red 7-9, blue 8", {}, add_when_opening=True)
    assert game.lay(OPENING).lay("red 7-9").add("blue 8", 0, "low").board.minimum(1, "melds") == 107


@pytest.mark.parametrize(
    ("rising", "teams", "need"),
    [("off", True, 101), ("all", True, 141), ("opponents", True, 121), ("opponents", False, 141)],
)
def test_whose_openings_count(rising, teams, need):
    game = position(OPENING, {1: ("melds", 120), 2: ("melds", 140)}, rising, teams=teams)
    assert game.board.minimum(0, "melds") == need
