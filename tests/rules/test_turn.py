import pytest

from okey101.rules.hand import view
from okey101.rules.moves import Add, Discard, Draw, Lay, Swap, Take
from okey101.rules.turn import is_legal, preview
from tests.positions import OPENING, Game, meld, refused


def test_a_turn_is_a_draw_and_a_discard_and_passes_to_the_right():
    game = Game("red 5 9", offered="blue 1", stock="black 7 8 9").draw()
    assert game.holds("red 5 9, black 7")
    game.discard("red 9")
    assert game.holds("red 5, black 7")
    assert (game.seat, game.board.offered, game.hand.stock) == (1, "red9", ("black8", "black9"))


def test_the_drawn_tile_may_be_discarded():
    assert Game("red 5", offered="blue 1", stock="black 7 8").draw().discard("black 7").holds("red 5")


@pytest.mark.parametrize("move", [Draw(0), Take(0)])
def test_the_starter_does_not_draw(move):
    with refused("starter_does_not_draw"):
        Game("red 5 9", turn=0).play(move)


def test_the_starter_may_open_at_once():
    assert Game(f"{OPENING}, red 1 5", turn=0).lay(OPENING).shows(OPENING)


@pytest.mark.parametrize("first", [Draw(0), Take(0)])
@pytest.mark.parametrize("second", [Draw(0), Take(0)])
def test_one_tile_a_turn(first, second):
    game = Game("red 5 9", offered="blue 1").play(first)
    with refused("already_drew"):
        game.play(second)


@pytest.mark.parametrize(
    "move", [Discard(0, "red5"), Lay(0, (meld("red 5-7"),)), Add(0, "red5", 0, "high"), Swap(0, "red5", 0)]
)
def test_the_draw_comes_first(move):
    with refused("draw_first"):
        Game("red 5-8", table="red 2-4", opened={0: "melds"}, offered="blue 1").play(move)


@pytest.mark.parametrize("seat", [1, 3, 4, -4])
def test_only_the_seat_on_turn_moves(seat):
    with refused("not_your_turn"):
        Game("red 5", "red 5").play(Discard(seat, "red5"))


def test_a_view_cannot_move_for_another_seat():
    assert not is_legal(view(Game("red 5 6", "red 5").hand, 1), Discard(0, "red5"))


def test_only_a_tile_on_the_rack_is_discarded():
    with refused("not_on_rack", tile="red6"):
        Game("red 5 9").discard("red 6")


@pytest.mark.parametrize("move", [Lay(0, (meld("red 5-7"),)), Add(0, "red5", 0, "high")])
def test_a_table_move_leaves_a_tile_to_discard(move):
    rack = "red 5-7" if isinstance(move, Lay) else "red 5"
    with refused("must_keep_a_discard"):
        Game(rack, table="red 2-4", opened={0: "melds"}).play(move)


def test_an_opening_cannot_lay_all_22_tiles():
    everything = "red 6-13 | blue 7-13 | black 7-13"
    with refused("must_keep_a_discard"):
        Game(everything, turn=0).lay(everything)


def test_a_preview_of_a_draw_does_not_show_the_tile():
    seen = preview(view(Game("red 5", offered="blue 1", stock="black 7 8").hand, 0), Draw(0))
    assert (seen.rack, seen.board.rack_sizes[0], seen.board.stock_size) == (("red5",), 2, 1)


@pytest.mark.parametrize(("stock", "last"), [(5, False), (4, True), (1, True)])
def test_a_player_can_be_told_of_their_last_turn(stock, last):
    game = Game("red 5", offered="blue 1", stock=stock)
    assert game.board.is_last_turn(0) == game.draw().board.is_last_turn(0) == last
    assert not game.board.is_last_turn(1)
