"""The hidden tiles that the search deals itself, and the heuristic's arithmetic."""

from statistics import fmean

import numpy as np

from okey101 import deal, solve, view
from okey101.bots.simulator import Simulator, tuned_weights
from tests.positions import Game


def racks_dealt(seen, seat, deals):
    simulator = Simulator(seen, 0)
    game, dealt = simulator.game(seen), simulator.sim["dealt"][seat]
    for _ in range(deals):
        simulator.run(game, 1)
        yield simulator.tiles(dealt["once"]) + simulator.tiles(dealt["twice"])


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


def test_the_compiled_network_agrees_with_numpy():
    hand = deal(1)
    simulator = Simulator(seen := view(hand, hand.board.on_turn), 0)
    simulator.run(simulator.game(seen), 1)
    assert simulator.sim["choices"] > 2
    for note in simulator.sim["notes"][: simulator.sim["choices"]]:
        weights = tuned_weights()[note["topic"]]
        cost = np.maximum(note["features"][0] @ weights[:-1], 0) @ weights[-1]
        assert np.isclose(note["costs"][0], cost, atol=1e-3)
