"""A hint is the expert's turn, with a reason that both languages can say."""

import random

import pytest

from okey101 import bots, make_bot, play, view
from okey101.bots.hints import explained
from okey101.locales import LANGUAGES, say
from okey101.rules.moves import Discard, Draw
from tests.bots.hint_truths import is_true
from tests.positions import ALL_BUT_ONE, FIVE_PAIRS, OPENING, Game
from tests.random_play import random_hand, random_positions
from tests.solver.sizes import sized

OPENED = {"table": "blue 5-7", "opened": {0: "melds"}}


@pytest.mark.parametrize("effort", [0, 0.02])
@sized("hands", 1, 8)
def test_a_hint_is_what_the_expert_plays_from_any_point_in_a_turn(effort, hands):
    rng, expert = random.Random(effort), make_bot("expert", 7, effort)
    for _ in range(hands):
        for hand in list(random_positions(random_hand(rng), rng))[:-1:2]:
            seat = hand.board.on_turn
            hint = bots.hint(view(hand, seat), 7, effort)
            assert is_true(hand, hint)
            for move in hint.moves:
                assert move == expert.move(view(hand, seat))
                hand = play(hand, move)
            assert isinstance(hint.moves[-1], Draw | Discard)
            assert all(say(language, f"hint.{hint.reason}", **hint.details) for language in LANGUAGES)


@pytest.mark.parametrize(
    ("game", "reason", "details"),
    [
        (Game(f"{ALL_BUT_ONE} red 1"), "finish", {}),
        (Game("blue 8 okey", **OPENED), "finish_with_okey", {}),
        (Game("yellow 2 red 9", turn=0), "show", {"tile": "yellow2"}),
        (Game("red 9 1", offered="blue 1"), "draw", {"tile": "blue1"}),
        (Game("red 9 1", offered="blue 1").take(), "return", {"tile": "blue1"}),
        (Game("red 9 1", offered="blue 1").take().give_back(), "draw_again", {}),
        (Game("red 9 1", offered="blue 8", stock=1, **OPENED), "take_to_lay", {"tile": "blue8"}),
        (Game("red 9-13 blue 9-12 black 1 5", offered="blue 8", stock=1), "take_to_open", {"tile": "blue8"}),
        (Game(f"{OPENING} | red 1 yellow 7", stock=0), "open_melds", {"size": 106}),
        (Game(f"{FIVE_PAIRS} | red 1 yellow 7", stock=0), "open_pairs", {"size": 5}),
        (Game("blue 8 red 9 1", stock=0, **OPENED), "shed", {"tile": "red9", "points": 1}),
        (Game("red 9 1", stock=0, **OPENED), "discard_highest", {"tile": "red9"}),
        (Game(f"{OPENING} | blue 8 red 2 1", stock=0).lay(OPENING), "discard_highest_free", {"tile": "red2"}),
    ],
)
def test_the_reason_names_what_matters_most(game, reason, details):
    assert bots.hint(view(game.hand, 0), 0, 1.0)[1:] == (reason, details, None)


@pytest.mark.parametrize(
    ("game", "tile", "reason", "held"),
    [
        (Game(f"{OPENING} | red 1 yellow 7"), "red1", "wait", ()),
        (Game(f"{OPENING} | red 1 yellow 7", stock=2), "red1", "discard", ()),
        (Game("red 1 9 okey", **OPENED), "red1", "keep_okey", ("yellow3",)),
        (Game("red 1 9 okey", stock=0, **OPENED), "red1", "discard", ()),
        (Game("red 1 7-9 black 2", **OPENED), "red1", "hold_back", ("red7", "red8", "red9")),
        (Game("blue 8 9 red 1", **OPENED), "blue9", "hold_back_fine", ("blue8",)),
        (Game("red 1 9 10", **OPENED), "red1", "discard_stuck", ()),
        (Game("red 1 9 10", stock=0, **OPENED), "red1", "discard", ()),
        (Game("red 1 2 black 13", **OPENED), "red1", "discard", ()),
        (Game("red 1 9"), "red1", "discard_loose", ()),
        (Game("red 1-3 9"), "red1", "discard", ()),
        (Game("red 1 9", stock=0), "red1", "discard_last", ()),
        (Game("red 1 2 2 3 6 6 blue 4 4 black 8 8"), "red1", "discard_unpaired", ()),
        (Game("blue 4 8", table="blue 5-7"), "blue4", "discard_fined", ()),
        (Game("blue 4 9", table="blue 5-7"), "blue4", "discard_fined_anyway", ()),
    ],
)
def test_a_bare_discard_is_explained_by_what_stays(game, tile, reason, held):
    hint = explained(view(game.hand, 0), (Discard(0, tile),))
    assert (hint.reason, hint.details["tile"], hint.details.get("tiles", ())) == (reason, tile, held)
    assert is_true(game.hand, hint)
