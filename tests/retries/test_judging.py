import pytest
from msgspec.structs import replace

from okey101.analysis.review import review
from okey101.analysis.review_types import Decision, Review
from okey101.retries.judging import Attempt, judge_try, next_mistake, verdict_from_review
from okey101.retries.messages import DecisionAt
from okey101.rules.hand import view
from okey101.rules.moves import Add, Discard, Lay
from tests.positions import OPENING, Game, meld
from tests.retries.mistakes import blunder, positions


def review_of(*decisions):
    return Review(decisions, 0, 0, 0, 0)


def test_the_coachs_turn_is_right_and_the_hands_own_is_not_with_or_without_its_review():
    hand = blunder().hand
    whole = review(hand, 0)
    mistakes = [each for each in whole.decisions if each.mistake]
    assert mistakes
    for decision in mistakes:
        seen = view(positions(hand)[decision.move], 0)
        for known in (whole, None):
            right = judge_try(Attempt(seen, decision.played, decision.best, True, known))
            wrong = judge_try(Attempt(seen, decision.played, decision.played, True, known))
            assert (right.grade, right.decision.loss, right.loss_before) == ("right", 0, decision.loss)
            assert (wrong.grade, wrong.decision, wrong.is_repeat) == ("mistake", decision, True)


def test_the_same_tiles_laid_in_another_order_need_no_search():
    game = Game("red 5-7 | red-blue-black 9 | blue 4 | black 1 13", table="blue 1-3", opened={0: "melds"})
    run, add, discard = meld("red 5-7"), Add(0, "blue4", 0, "high"), Discard(0, "black13")
    best = Lay(0, (run, meld("red-blue-black 9"))), add, discard
    reordered = add, Lay(0, (meld("black-red-blue 9"),)), Lay(0, (run,)), discard
    named = review_of(Decision(0, (discard,), best, 30.0, 1.0, True))
    attempt = Attempt(view(game.hand, 0), (discard,), reordered, False, named)
    assert verdict_from_review(attempt).grade == "right"
    assert verdict_from_review(attempt._replace(tried=reordered[1:])) is None


def test_a_smaller_mistake_is_better_and_a_larger_one_is_not():
    game = Game(f"{OPENING} | okey | red 1 4 7 | black 9 11 | yellow 6 8 | blue 2 6", turn=16, stock=2)
    seen, okey = view(game.hand, 0), Discard(0, game.board.okey)
    waits = (Discard(0, "red1"),)
    better = judge_try(Attempt(seen, (okey,), waits, False, None))
    worse = judge_try(Attempt(seen, waits, (okey,), False, None))
    assert (better.grade, worse.grade) == ("better", "mistake")
    assert 0 < better.decision.loss == worse.loss_before < worse.decision.loss


@pytest.mark.parametrize(("came_back", "grade"), [(True, "no_mistake"), (False, "right")])
def test_a_turn_that_only_the_quick_review_blamed_is_cleared_and_not_called_right(came_back, grade):
    seen, played = view(Game("red 1 5 9").hand, 0), (Discard(0, "red9"),)
    named = review_of(Decision(0, played, played, 0.0, 0.0, False))
    verdict = judge_try(Attempt(seen, played, played, came_back, named))
    assert (verdict.grade, verdict.was_mistake) == (grade, False)


def test_the_next_mistake_is_the_next_dearest():
    losses = {3: 10.0, 9: 1.0, 17: 80.0, 25: 30.0}
    named = review_of(*(Decision(move, (), (), loss, 1.0, loss > 2) for move, loss in losses.items()))
    at = DecisionAt("AAAAAA", 1, 0)
    following = {move: next_mistake(named, replace(at, move=move)) for move in losses}
    assert {move: each and each.move for move, each in following.items()} == {17: 25, 25: 3, 3: None, 9: 17}
