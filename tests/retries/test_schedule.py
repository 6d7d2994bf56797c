from datetime import UTC

import pytest

from okey101.analysis.review_types import Decision
from okey101.progress.quick_review import Mistake
from okey101.retries.messages import DecisionAt, TryVerdict
from okey101.retries.schedule import Schedule

HOUR, DAY = 3600, 24 * 3600
NOON = 12 * HOUR
FIRST = DecisionAt("AAAAAA", 1, 0)


def schedule(*losses, at=NOON):
    """Mistakes at the moves 0, 1, 2 and so on."""
    mistakes = [Mistake("AAAAAA", 1, 0, move, loss, None, at) for move, loss in enumerate(losses)]
    return Schedule(mistakes, {}, UTC)


def note(plan, grade, now, came_back=True, at=FIRST, was_mistake=True, loss=40.0):
    decision = Decision(at.move, (), (), 0.0, 0.0, False)
    return plan.note(at, TryVerdict(grade, decision, loss, was_mistake, False), came_back, now)


def due(plan, now):
    return [each.move for each in plan.due(now)]


def test_from_the_next_day_the_three_dearest_are_due_and_no_trifle_ever():
    plan = schedule(6, 90, 4.9, 30, 12)
    assert due(plan, DAY - 1) == []
    assert due(plan, DAY) == [1, 3, 4]
    for move, left in ((1, [3, 4]), (3, [4]), (4, [])):
        note(plan, "right", DAY + NOON, at=DecisionAt("AAAAAA", 1, move))
        assert due(plan, DAY + NOON) == left
    assert due(plan, 2 * DAY) == [0]


@pytest.mark.parametrize("grade", ["mistake", "better"])
def test_a_wrong_try_brings_it_back_though_the_next_one_that_day_is_right(grade):
    plan = schedule(40)
    note(plan, grade, DAY + NOON)
    note(plan, "right", DAY + NOON + 2 * HOUR)
    assert (due(plan, 2 * DAY - 1), due(plan, 2 * DAY), plan.afterwards(FIRST)) == ([], [0], "comes_back")
    note(plan, "right", 2 * DAY + NOON)
    assert (due(plan, 30 * DAY), plan.afterwards(FIRST)) == ([], "learned")


@pytest.mark.parametrize(
    ("made", "tried", "came_back"),
    [(NOON, NOON + 2 * HOUR, True), (NOON, DAY + NOON, False), (DAY - 60, DAY + 60, True)],
    ids=["on the day of the hand", "from the coach's page", "minutes later, past midnight"],
)
def test_a_right_answer_that_was_fresh_in_mind_does_not_count(made, tried, came_back):
    plan = schedule(40, at=made)
    note(plan, "right", tried, came_back)
    assert (due(plan, tried), due(plan, tried + DAY)) == ([], [0])


def test_what_is_learned_survives_that_days_experiments_but_not_a_later_slip():
    plan = schedule(40)
    note(plan, "right", DAY + NOON)
    note(plan, "mistake", DAY + NOON + 60)
    assert due(plan, 2 * DAY) == []
    note(plan, "mistake", 5 * DAY, came_back=False)
    assert due(plan, 6 * DAY) == [0]


@pytest.mark.parametrize(("grade", "expected"), [("mistake", [0]), ("right", [])])
def test_a_mistake_that_was_not_counted_comes_back_only_if_it_is_got_wrong(grade, expected):
    plan = schedule()
    note(plan, grade, NOON, came_back=False, loss=4.0)
    assert due(plan, DAY) == expected


def test_what_the_full_review_clears_never_comes_back():
    plan = schedule(40)
    note(plan, "no_mistake", DAY + NOON, was_mistake=False)
    assert (due(plan, 9 * DAY), plan.afterwards(FIRST)) == ([], None)
    assert note(schedule(), "mistake", NOON, came_back=False, was_mistake=False) is None
