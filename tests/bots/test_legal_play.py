"""No bot makes an illegal move, whatever the rules and whoever began the turn."""

import random

import pytest

from okey101 import bots, make_bot, play, view
from okey101.bots.heuristic import Heuristic
from okey101.rules.moves import Discard, Return
from tests.bots.positions import ended
from tests.random_play import random_hand, random_positions, shuffle_hidden
from tests.solver.sizes import sized


class Safe:
    move = staticmethod(bots.safe_move)


PLAYERS = {
    "novice": make_bot("novice", 1),
    "greedy": make_bot("greedy"),
    "expert": make_bot("expert", 1, effort=0.01),
    "heuristic": Heuristic(),
    "safe": Safe(),
}


@pytest.mark.parametrize("name", PLAYERS)
@sized("hands", 2, 60)
def test_whole_hands_under_random_rules(name, hands):
    rng = random.Random(name)
    for _ in range(hands):
        hand = ended(random_hand(rng), PLAYERS[name])
        assert not any(isinstance(move, Return) for move in hand.board.moves)


@pytest.mark.parametrize("name", PLAYERS)
@sized("hands", 2, 25)
def test_ends_a_turn_that_a_careless_player_began(name, hands):
    rng = random.Random(name)
    for _ in range(hands):
        for hand in list(random_positions(random_hand(rng), rng))[:-1:3]:
            seat = hand.board.on_turn
            for _ in range(30):
                hand = play(hand, move := PLAYERS[name].move(view(hand, seat)))
                if isinstance(move, Discard):
                    break
            assert isinstance(move, Discard)


@pytest.mark.parametrize("name", bots.BOT_NAMES)
@sized("hands", 1, 5)
def test_a_new_bot_makes_the_same_move_wherever_the_hidden_tiles_lie(name, hands):
    rng = random.Random(name)
    for seed in range(hands):
        hand, bot = random_hand(rng), make_bot(name, seed, effort=0.05)
        while not hand.board.over:
            seat = hand.board.on_turn
            move = bot.move(view(hand, seat))
            assert make_bot(name, seed, effort=0.05).move(view(shuffle_hidden(hand, seat, rng), seat)) == move
            hand = play(hand, move)
