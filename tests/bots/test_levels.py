"""What sets the expert and the novice apart from `greedy`."""

import subprocess
import sys
from statistics import fmean

import pytest

from okey101 import deal, make_bot, play, score, view
from okey101.bots import bot_in_a_hurry
from okey101.bots.heuristic import Heuristic
from tests.bots.positions import ended, play_turn
from tests.positions import ALL_BUT_ONE, OPENING, Game
from tests.solver.sizes import sized

EXPERT = make_bot("expert")


def gain(bot, deals):
    greedy, gains = make_bot("greedy"), []
    for seed in range(deals):
        hand = first = deal(seed)
        seat = seed % 4
        while not hand.board.over:
            mover = hand.board.on_turn
            hand = play(hand, (bot if mover == seat else greedy).move(view(hand, mover)))
        gains.append(score(ended(first))[seat].total - score(hand)[seat].total)
    return fmean(gains)


@sized("deals, least, most", (40, -70, 0), (800, -40, -15))
def test_the_novice_loses_to_greedy_but_not_hopelessly(deals, least, most):
    assert least < gain(make_bot("novice"), deals) < most


@sized("deals, least", (40, 0), (600, 5))
def test_the_heuristic_beats_greedy(deals, least):
    assert gain(Heuristic(), deals) > least


@sized("deals, least", (16, 0), (250, 8))
def test_the_expert_beats_greedy_with_a_tenth_of_its_rollouts(deals, least):
    assert gain(make_bot("expert", effort=0.1), deals) > least


def test_the_expert_opens_and_finishes_in_one_turn():
    game = Game(f"{ALL_BUT_ONE} red 1")
    play_turn(game, EXPERT)
    assert game.scores[0] == -202


def test_the_expert_opens_on_its_last_turn():
    game = Game(f"{OPENING} | red 1 yellow 7 black 9", stock=2)
    assert play_turn(game, EXPERT) == ["lay", "discard"]


def test_the_expert_spends_its_okey_on_its_last_turn():
    game = Game("okey red 12 black 2 yellow 9", table="blue 5-7", opened={0: "melds"}, stock=0)
    play_turn(game, EXPERT)
    assert game.scores[0] == 2 + 9


def test_the_expert_opens_with_less_to_avoid_a_fine():
    game = Game("red 9-13 black 9-13 yellow 5-7 blue 4 8", table="blue 5-7", stock=0)
    play_turn(game, EXPERT)
    assert game.board.openings[0]
    assert not game.fines


@pytest.mark.parametrize(
    ("options", "with_okey"),
    [({}, True), ({"teams": True}, False), ({"teams": True, "partner_cleared": True}, True)],
)
def test_the_expert_does_not_double_its_unopened_partner(options, with_okey):
    game = Game("okey blue 8", table="blue 5-7", opened={0: "melds"}, stock=0, **options)
    play_turn(game, EXPERT)
    assert game.scores[0] == (-202 if with_okey else -101)


@pytest.mark.parametrize(("feeding_fine", "tile"), [(False, "red13"), (True, "black1")])
def test_the_expert_minds_the_feeding_fine(feeding_fine, tile):
    hidden = "red 1-12 black 2-10"
    opened = {0: "melds", 2: "melds", 3: "melds"}
    game = Game("red 13 black 1", hidden, opened=opened, stock=3, feeding_fine=feeding_fine)
    play_turn(game, EXPERT)
    assert game.board.piles[0] == (tile,)


def test_at_no_effort_the_expert_plays_by_its_heuristic():
    by_heuristic = ended(deal(1), Heuristic())
    assert ended(deal(1), make_bot("expert", effort=0)) == by_heuristic != ended(deal(1), make_bot("greedy"))


def test_an_expert_that_is_out_of_time_plays_by_its_heuristic():
    for seed in range(3):
        assert ended(deal(seed), bot_in_a_hurry("expert", 0, 1.0, seconds=0)) == ended(
            deal(seed), Heuristic()
        )


def test_the_other_levels_do_not_wait_for_the_rollouts():
    script = """
import sys
from okey101 import bots, deal, view
hand = deal(1)
seen = view(hand, hand.board.on_turn)
for name in ("novice", "greedy"):
    bots.make_bot(name).move(seen)
bots.hint(seen, 0, effort=0, bot="greedy"), bots.safe_move(seen)
print([name for name in sys.modules if "rollout" in name])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
