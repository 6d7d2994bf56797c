"""What the guide says of each position holds under any rules, and after any discard that it lets through."""

from typing import get_args

import pytest
from msgspec.structs import fields

from okey101 import solver
from okey101.lessons.positions import POSITIONS, SEAT, LessonName, first_position
from okey101.rules.hand import play, score, view
from okey101.rules.moves import Add, Discard, Draw, Lay, Show, Swap, Take
from okey101.rules.options import PRESETS, Rules
from okey101.rules.turn import fined_tiles, is_legal
from okey101.tables.bystander import bystander_move
from tests.lessons.house_rules import random_rules

RULES = {**PRESETS, **{f"seed{seed}": random_rules(seed) for seed in range(24)}}
under_any_rules = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def best(hand):
    return solver.best_melds(hand.racks[SEAT], hand.board.okey, hand.board.rules)


def pairs(hand):
    return solver.best_pairs(hand.racks[SEAT], hand.board.okey)


def worth(hand):
    return solver.solve(hand.racks[SEAT], hand.board.indicator, hand.board.rules).value


def drawn(hand):
    """The guide stops a take here by saying that the tile cannot be used."""
    assert not solver.can_use_offered(view(hand, SEAT))
    return play(hand, Draw(SEAT))


def free(hand, kept=""):
    rack = hand.racks[SEAT]
    return sorted(set(rack) - set(fined_tiles(hand.board, rack)) - set(kept.split()))


def next_turns(hand, discards):
    """The learner's next turn after each of these discards. Nobody is fined on the way."""
    assert discards
    for tile in discards:
        later = play(hand, Discard(SEAT, tile))
        while later.board.on_turn != SEAT:
            later = play(later, bystander_move(view(later, later.board.on_turn)))
        assert later.board.fines == hand.board.fines
        yield later


def in_melds(hand):
    return " ".join(tile for meld in best(hand) for tile in meld.tiles)


def test_the_random_rules_try_each_option_both_ways():
    for field in fields(Rules):
        assert len({getattr(rules, field.name) for rules in RULES.values()}) >= 2, field.name
    assert tuple(POSITIONS) == get_args(LessonName)


@under_any_rules
def test_each_begins_on_the_learners_draw_with_no_fine(rules):
    for name in POSITIONS:
        hand = first_position(name, rules)
        assert (hand.board.on_turn, hand.board.phase, hand.board.fines) == (SEAT, "draw", ())
        assert is_legal(view(hand, SEAT), Show(SEAT)) == (name == "okey" and rules.indicator_bonus)


@under_any_rules
def test_melds_never_reaches_an_opening(rules):
    hand = drawn(first_position("melds", rules))
    assert worth(hand) == 18 + 30 + 36
    for later in next_turns(hand, free(hand, in_melds(hand))):
        later = drawn(later)
        assert worth(later) == 26 + 30 + 36
        assert "red8" in in_melds(later)


@under_any_rules
def test_opening_falls_short_and_then_opens(rules):
    hand = first_position("opening", rules)
    assert worth(hand) == 82
    hand = drawn(hand)
    assert worth(hand) == 82
    for later in next_turns(hand, free(hand, f"{in_melds(hand)} blue6 blue7")):
        later = drawn(later)
        assert worth(later) == 103
        assert free(play(later, Lay(SEAT, best(later))))


@under_any_rules
def test_okey_opens_with_the_okey_and_the_fake(rules):
    hand = drawn(first_position("okey", rules))
    assert worth(hand) == 105
    assert {"blue6", "fake"} <= set(in_melds(hand).split())
    assert free(play(hand, Lay(SEAT, best(hand))))


@under_any_rules
def test_adding_opens_adds_two_tiles_and_may_win_an_okey(rules):
    hand = first_position("adding", rules)
    assert {"black9", "black11"} == set(fined_tiles(hand.board, hand.racks[SEAT]))
    hand = drawn(hand)
    assert worth(hand) == 106
    hand = play(hand, Lay(SEAT, best(hand)))
    discards = free(hand, "red8" if rules.okey_swap else "")
    turns = [hand] if rules.add_when_opening else map(drawn, next_turns(hand, discards))
    for later in turns:
        assert {"black9", "black11"} == set(fined_tiles(later.board, later.racks[SEAT]))
        later = play(play(later, Add(SEAT, "black9", 0, "low")), Add(SEAT, "black11", 2))
        assert is_legal(view(later, SEAT), Swap(SEAT, "red8", 1)) == rules.okey_swap
        assert (best(later), fined_tiles(later.board, later.racks[SEAT])) == ((), ())


@under_any_rules
def test_taking_offers_a_meld_that_falls_short_and_then_the_opening(rules):
    hand = first_position("taking", rules)
    assert (worth(hand), hand.board.offered, worth(play(hand, Take(SEAT)))) == (72, "black5", 87)
    hand = drawn(hand)
    assert worth(hand) == 96
    for later in next_turns(hand, free(hand, f"{in_melds(hand)} red2 red3")):
        assert later.board.offered == "red1"
        later = play(later, Take(SEAT))
        assert worth(later) == 102
        later = play(later, Lay(SEAT, best(later)))
        assert [(fine.seat, fine.points) for fine in later.board.fines] == [(3, 10)] * rules.feeding_fine
        assert free(later)


@under_any_rules
def test_pairs_opens_with_five_and_lays_a_sixth(rules):
    hand = first_position("pairs", rules)
    assert len(pairs(hand)) == 4
    hand = drawn(hand)
    assert len(pairs(hand)) == 5
    assert worth(hand) < 101
    (later,) = map(drawn, next_turns(play(hand, Lay(SEAT, pairs(hand))), ["black13"]))
    assert [meld.tiles for meld in pairs(later)] == [("blue10", "blue10")]
    assert free(play(later, Lay(SEAT, pairs(later))))


@under_any_rules
def test_finishing_shows_each_kind_of_score_undoubled(rules):
    hand = drawn(first_position("finishing", rules))
    assert set(fined_tiles(hand.board, hand.racks[SEAT])) == {"red10", "black11"}
    for move in (Lay(SEAT, best(hand)), Add(SEAT, "red10", 2, "high"), Add(SEAT, "black11", 1)):
        hand = play(hand, move)
    scores = score(play(hand, Discard(SEAT, "blue6")))
    assert [each.kind for each in scores] == ["finished", "opened", "pairs", "unopened"]
    assert [(each.table_factor, each.fines) for each in scores] == [(1, ())] * 4
