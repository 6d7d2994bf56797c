"""The hidden tiles that the search deals itself."""

from statistics import fmean

from okey101 import solve, view
from okey101.bots.simulator import Simulator
from tests.positions import Game


def racks_dealt(seen, seat, deals):
    simulator = Simulator(seen, 0)
    game, dealt = simulator.game(seen), simulator.sim["hidden"]["racks"][seat]
    for _ in range(deals):
        simulator.run(game, 1)
        yield simulator.encoding.tiles(dealt["once"]) + simulator.encoding.tiles(dealt["twice"])


def test_a_shown_indicator_and_an_okey_won_by_a_swap_stay_on_their_rack():
    game = Game(
        "yellow 2 blue 6 red 1 9", table="blue 5 okey blue 7", opened={0: "melds"}, turn=3, okey_swap=True
    )
    game.show().swap("blue 6").discard("red 9")
    assert all({"yellow2", "yellow3"} <= set(rack) for rack in racks_dealt(view(game.hand, 1), 0, 50))


def test_an_opening_held_back_is_unlikely_but_not_ruled_out():
    def share_that_can_open(turn):
        game = Game("red 1", "red 2-13 blue 1-9", turn=turn)
        return fmean(solve(rack, "yellow2").can_open for rack in racks_dealt(view(game.hand, 0), 1, 600))

    assert 0 < share_that_can_open(turn=8) < share_that_can_open(turn=0) / 4


def test_a_tile_that_an_opened_player_would_have_added_is_unlikely_but_not_ruled_out():
    game = Game("red 1 2 yellow 5-7", "red 3 9", opened={0: "melds"}).lay("yellow 5-7").discard("red 2")
    racks = list(racks_dealt(view(game.hand, 1), 0, 3000))
    assert 0 < racks.count(["yellow8"]) < racks.count(["black2"]) / 4
