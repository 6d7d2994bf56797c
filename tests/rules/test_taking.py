from tests.positions import FIVE_PAIRS, OPENING, Game, refused

NEEDS_BLUE_9 = "blue 10-13, red-yellow-black 12, black 4-6"


def opened(rack, offered, table="red 5-7"):
    return Game(rack, offered=offered, table=table, opened={0: "melds"}, stock="yellow 11 13").take()


def test_the_taken_tile_leaves_the_neighbours_pile_and_the_stock_stays():
    game = Game("red 5", offered="blue 1 9", stock=3).take()
    assert game.holds("red 5, blue 9")
    assert (game.board.piles[3], game.board.stock_size) == (("blue1",), 3)


def test_the_taken_tile_opens():
    game = Game(f"{NEEDS_BLUE_9}, red 1 5", offered="blue 9").take().lay(OPENING).discard("red 1")
    assert (game.seat, game.fines) == (1, [])


def test_the_taken_tile_opens_pairs():
    game = Game("red 2 6 6, blue 4 4, black 8 8, yellow 9 9 1", offered="red 2").take().lay(FIVE_PAIRS)
    assert game.board.taken is None


def test_the_opening_must_use_the_taken_tile():
    game = Game(f"{OPENING}, red 1", offered="red 8", table="red 5-7", add_when_opening=True).take()
    with refused("opening_needs_taken_tile", tile="red8"):
        game.lay(OPENING)


def test_after_opening_it_goes_into_a_new_meld_or_is_added():
    assert opened("blue 1 2, black 9 9", "blue 3").lay("blue 1-3").discard("black 9").seat == 1
    assert opened("black 9 9", "red 8").add("red 8", 0, "high").discard("black 9").seat == 1


def test_other_table_moves_may_come_first():
    game = opened("red 8, black 9", "red 9").add("red 8", 0, "high")
    assert game.board.taken == "red9"
    assert game.add("red 9", 0, "high").board.taken is None


def test_its_twin_serves_as_well_so_the_other_can_be_discarded():
    assert opened("red 8, black 9", "red 8").add("red 8", 0, "high").discard("red 8").holds("black 9")


def test_no_discard_while_it_is_unused():
    for tile in ("black 9", "blue 3"):
        with refused("taken_tile_unused", tile="blue3"):
            opened("black 9", "blue 3").discard(tile)


def test_no_move_leaves_it_alone_on_the_rack():
    with refused("taken_tile_left_alone", tile="red9"):
        opened("red 8", "red 9").add("red 8", 0, "high")
    with refused("taken_tile_left_alone"):
        opened("blue 1-3", "black 9").lay("blue 1-3")


def test_returning_it_costs_101_and_the_player_then_draws():
    game = opened("black 9", "blue 3").give_back()
    assert (game.fines, game.board.piles[3]) == ([(0, "tile_returned", 101)], ("blue3",))
    with refused("already_returned"):
        game.take()
    with refused("draw_first"):
        game.discard("black 9")
    assert game.draw().holds("black 9, yellow 11")


def test_table_moves_stand_after_a_return():
    game = opened("red 8, black 9", "blue 3").add("red 8", 0, "high").give_back()
    assert game.shows("red 5-8")
    assert game.holds("black 9")


def test_only_an_unused_taken_tile_is_returned():
    used = opened("red 8, black 9", "red 8").add("red 8", 0, "high")
    returned = opened("black 9", "blue 3").give_back()
    for game in (used, returned, Game("red 5 6"), Game("red 5", offered="blue 3")):
        with refused("nothing_to_return"):
            game.give_back()


def test_without_return_fine_a_return_is_free():
    assert Game("red 5", offered="blue 3", return_fine=False).take().give_back().fines == []
