"""The compiled rollout restates the rules, so its hands are replayed through the real ones."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from okey101.bots.heuristic import heuristic_turn
from okey101.bots.rollout.policy.styles import BOLD, CAREFUL, CARELESS, GREEDY
from okey101.bots.simulator import Simulator
from okey101.rules.hand import Hand, play_all, score, view
from okey101.rules.seats import SEATS, partner
from okey101.rules.tiles import in_order
from tests.bots.positions import positions
from tests.positions import Game
from tests.random_play import random_hand, random_positions
from tests.solver.sizes import sized


def sampled_hand(hand, simulator):
    """The hand with the hidden tiles of the simulator's last rollout."""
    hidden, seen, encoding = simulator.sim["hidden"], simulator.view, simulator.encoding
    racks = [
        in_order(encoding.tiles(rack["once"]) + encoding.tiles(rack["twice"])) for rack in hidden["racks"]
    ]
    racks[seen.seat] = seen.rack
    stock = [encoding.tile[bit] for bit in hidden["pool"][: hand.board.stock_size][::-1]]
    return Hand(replace(hand.deal, stock=tuple(stock)), tuple(racks), hand.board)


def all_hidden(hand):
    return Counter([*hand.stock, *(tile for rack in hand.racks for tile in rack)])


@pytest.mark.parametrize("played_by", ["greedy", "chance"])
@sized("hands", 12, 250)
def test_rollouts_replay_to_the_same_scores_under_random_rules(played_by, hands):
    rng = random.Random(played_by)
    met = set()
    for seed in range(hands):
        first = random_hand(rng)
        earlier = list(positions(first) if played_by == "greedy" else random_positions(first, rng))[:-1]
        for hand in [first, *rng.sample(earlier, min(3, len(earlier)))]:
            seat = hand.board.on_turn
            simulator = Simulator(view(hand, seat), seed)
            game = simulator.game(view(hand, seat))
            for _ in range(3):
                game["seats"]["style"] = rng.choices([GREEDY, CARELESS, CAREFUL, BOLD], k=len(SEATS))
                result = simulator.run(game, 1)[0, 0]
                sampled = sampled_hand(hand, simulator)
                assert all_hidden(sampled) == all_hidden(hand)
                assert tuple(map(len, sampled.racks)) == hand.board.rack_sizes
                ended = play_all(sampled, simulator.moves())
                scores = score(ended)
                assert [each.total for each in scores] == list(simulator.sim["scores"])
                side = {seat, partner(seat, hand.board.teams)}
                assert result == sum(scores[each].total for each in SEATS if each in side)
                met |= {type(move).__name__ for move in ended.board.moves[len(hand.board.moves) :]}
                met |= {fine.reason for fine in ended.board.fines} | {each.kind for each in scores}
                met |= {f"doubled by {reason}" for reason in scores[0].doubles}
    assert met >= {"Take", "Show", "Lay", "Add", "Swap", "pairs", "unopened", "finished"}
    if hands > 12:  # A sample can miss these.
        assert met >= {"fed", "cleared", "doubled by okey", "doubled by pairs"}


@pytest.mark.parametrize(("number", "size"), [(11, 108), (12, 108), (13, 111)])
def test_one_tile_with_both_okeys_is_laid_as_its_best_meld(number, size):
    game = Game(f"black 10-12, blue 7-9, red 4-6, yellow {number}, okey, okey, red 1")
    seen = view(game.hand, game.seat)
    turn = heuristic_turn(seen)
    assert play_all(game.hand, turn).board.openings[seen.seat].size == size
