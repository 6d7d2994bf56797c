import pytest

from tests.positions import ALL_BUT_ONE, OPENING, Game, refused

BONUS = [(0, "indicator_shown", -101)]


def test_the_indicators_twin_earns_101_and_stays_on_the_rack():
    game = Game("yellow 2, red 5", turn=0).show()
    assert game.fines == BONUS
    assert game.holds("yellow 2, red 5")


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_it_is_shown_at_any_time_in_ones_first_turn(turn):
    def first_turn(rack, stock=5):
        return Game(rack, offered="blue 1", stock=stock, turn=turn)

    assert first_turn("yellow 2").show().draw().fines == BONUS
    assert first_turn("yellow 2").take().show().fines == BONUS
    assert first_turn("red 5", stock="yellow 2").draw().show().fines == BONUS
    assert first_turn(f"{OPENING}, yellow 2").draw().lay(OPENING).show().fines == BONUS


def test_the_second_turn_is_too_late():
    game = Game("yellow 2, red 5", turn=0).discard("red 5").wait_for(0)
    with refused("show_too_late"):
        game.show()


def test_it_is_shown_once():
    with refused("already_shown"):
        Game("yellow 2, red 5", turn=0).show().show()


def test_it_must_be_on_the_rack():
    with refused("not_on_rack", tile="yellow2"):
        Game("okey, fake, red 2", turn=0).show()


def test_a_tile_taken_from_the_neighbour_is_not_shown():
    with refused("show_taken_tile"):
        Game("red 5", offered="yellow 2", turn=1).take().show()


def test_the_bonus_counts_in_the_score_undoubled():
    game = Game("yellow 2, red 5", ALL_BUT_ONE, turn=0, stock="yellow 7 9").show().discard("red 5")
    assert game.draw().lay(ALL_BUT_ONE).discard("yellow 7").scores == [404 - 101, -202, 404, 404]


def test_without_indicator_bonus_nothing_is_shown():
    with refused("indicator_bonus_is_off"):
        Game("yellow 2, red 5", turn=0, indicator_bonus=False).show()
