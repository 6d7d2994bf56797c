"""Over simulated play, every reason that a hint gives is true of its position and its turn."""

import random
from collections import Counter

from msgspec.structs import replace

from okey101 import bots
from okey101.bots.habits import after_moves
from okey101.bots.hints import explained
from okey101.bots.layouts import layouts
from okey101.locales import LANGUAGES, messages, say
from okey101.rules.hand import play, view
from okey101.rules.moves import Discard, Draw, Return, Take
from okey101.rules.options import DEFAULT, PRESETS
from tests.bots.hint_truths import TRUTHS, is_true
from tests.bots.positions import positions
from tests.ended_matches import dealt
from tests.positions import Game
from tests.solver.sizes import sized

RULES = [*PRESETS.values(), replace(DEFAULT, add_when_opening=True, okey_swap=True)]
RARE = [Game("blue 8 okey", table="blue 5-7", opened={0: "melds"}), Game("blue 4 8", table="blue 5-7")]
"""Hands are also played on from these, since few deals lead to an okey finish or to nothing but fines."""


def with_detours(hand):
    """The position, and those that a person reaches by taking the discard and by returning it."""
    yield hand
    if hand.board.offered:
        yield (hand := play(hand, Take(hand.board.on_turn)))
        yield play(hand, Return(hand.board.on_turn))


def hints(seen, rng):
    """The hint without a search, and other turns that a search weighs, so that rare reasons come up too."""
    yield bots.hint(seen, 0, effort=0)
    yield bots.hint(seen, 0, effort=0, bot="greedy")
    if seen.board.phase != "play":
        yield explained(seen, (Draw(seen.seat),))
        return
    for moves in layouts(seen):
        tile = rng.choice(after_moves(seen, moves).rack)
        yield explained(seen, (*moves, Discard(seen.seat, tile)))


@sized("hands, most", (12, 1), (40, 5))
def test_every_reason_comes_up_and_is_true(hands, most):
    """The checks are slow, so a reason gets at most `most` of them in a hand, picked by lot."""
    rng, met = random.Random(0), Counter()
    deals = [dealt(seed, RULES[seed % len(RULES)], teams=seed % 3 == 0) for seed in range(hands)]
    for number, start in enumerate([*deals, *(game.hand for game in RARE)]):
        played = list(positions(start))[:-1]
        given = [
            (hand, hint)
            for position in played
            for hand in with_detours(position)
            for hint in hints(view(hand, hand.board.on_turn), rng)
        ]
        rng.shuffle(given)
        for hand, hint in given:
            met[number, hint.reason] += 1
            if met[number, hint.reason] <= most:
                assert is_true(hand, hint), (number, hint)
                assert all(say(language, f"hint.{hint.reason}", **hint.details) for language in LANGUAGES)
    not_reasons = {"step_keep", "match_ahead", "match_behind", "match_close"}
    assert {reason for _, reason in met} == TRUTHS.keys() == messages("en", "hint").keys() - not_reasons
