"""What counts, and how it is summed up."""

import random
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from okey101.analysis.review_types import Decision, Review
from okey101.notation.record import record_of
from okey101.progress.estimates import estimate
from okey101.progress.figures import LATEST_HANDS, WEEKS_SHOWN, measured_bots, progress_of
from okey101.progress.quick_review import EFFORT, EVERY_TURN, LEFT_OUT, PlayedHand, counted, quick_review
from okey101.rules.moves import Discard
from tests.ended_matches import with_okey_thrown_away
from tests.progress.reviewed import review_with

WEEK = 7 * 24 * 3600
NOON = datetime(2026, 12, 30, 12, tzinfo=UTC).timestamp()


def progress(*hands, zone=UTC):
    """Of reviews, or of pairs of a time and a review."""
    pairs = (each if isinstance(each, tuple) else (NOON, each) for each in hands)
    return progress_of([PlayedHand("ABCDEF", 1, 0, at, review) for at, review in pairs], zone)


def test_a_turn_that_does_not_count_takes_its_loss_and_its_share_with_it():
    moves = with_okey_thrown_away().board.moves
    own = [index for index, move in enumerate(moves) if isinstance(move, Discard) and move.seat == 0]
    review = Review(tuple(Decision(index, (), (), 10.0, 1.0, True) for index in own), 0, 0, 0, 0)
    whole, part = (counted(review, moves, 0, turns) for turns in ((1, 2, 3), (0, 4, 5)))
    assert (whole.share, [each.move for each in whole.losses]) == (1, own)
    assert (part.share, [each.move for each in part.losses]) == ((len(own) - 2) / len(own), own[2:])
    assert progress(part).own.lost.mean == progress(whole).own.lost.mean == 10 * len(own)


def test_a_hand_with_no_turn_that_counts_or_that_no_longer_replays_is_left_out():
    record = record_of(with_okey_thrown_away())
    assert quick_review(record, 0, range(0, 200, 4)) == quick_review(record, 0, [EVERY_TURN]) == LEFT_OUT
    assert quick_review(replace(record, moves=record.moves[1:]), 0) == LEFT_OUT
    seen = progress(LEFT_OUT, None, review_with(slip=8))
    assert (seen.own.hands, seen.own.lost.mean, seen.left_out, seen.waiting) == (1, 8, 1, 1)


def test_the_kinds_add_up_and_the_dearest_with_a_name_is_what_to_work_on():
    seen = progress(review_with(slip=50, okey_kept=4, from_a_later_version=2), review_with(meld_broken=12))
    kinds = {each.kind: each.lost.mean for each in seen.own.kinds if each.lost.mean}
    assert (kinds, seen.own.lost.mean) == ({"building": 6, "okey": 2, "other": 26}, 34)
    assert (seen.work_on, progress(review_with(slip=50)).work_on) == ("building", None)


def test_the_headline_is_of_the_latest_hands_and_the_weeks_of_all():
    seen = progress(*[review_with(slip=2)] * LATEST_HANDS, *[review_with(slip=40)] * LATEST_HANDS)
    assert (seen.own.lost.mean, seen.weeks[0].lost.mean) == (2, 21)


def test_a_week_begins_on_monday_in_the_given_zone():
    late_on_sunday = datetime(2026, 12, 27, 21, 30, tzinfo=UTC).timestamp(), review_with(slip=1)
    assert progress(late_on_sunday).weeks[0].monday == "2026-12-21"
    assert progress(late_on_sunday, zone=ZoneInfo("Europe/Istanbul")).weeks[0].monday == "2026-12-28"


def test_weeks_without_play_are_gaps_and_old_ones_are_not_shown():
    weeks = progress(*((NOON - back * WEEK, review_with(slip=back)) for back in (0, 2, WEEKS_SHOWN))).weeks
    assert [(week.monday, week.hands, week.lost and week.lost.mean) for week in weeks] == [
        ("2026-12-14", 1, 2),
        ("2026-12-21", 0, None),
        ("2026-12-28", 1, 0),
    ]


@pytest.mark.parametrize("hands", [1, 2, 5, 30, 100])
@pytest.mark.parametrize("shape", [0.6, 1.0, 2.0])
def test_the_interval_holds_the_truth_about_as_often_as_it_says(hands, shape):
    draw, tries = random.Random(1).gammavariate, 400
    found = [estimate([draw(shape, 20 / shape) for _ in range(hands)], [1] * hands) for _ in range(tries)]
    assert sum(each.low <= 20 <= each.high for each in found) >= 0.93 * tries
    assert hands < 100 or sum(each.high - each.low for each in found) / tries < 13


def test_two_clean_hands_prove_nothing():
    assert estimate([0, 0], [1, 1]).high > measured_bots().bots[1].figures.lost.mean


def test_the_bots_were_measured_with_todays_effort_and_kinds_and_stand_in_order():
    measured, own = measured_bots(), progress(review_with()).own
    novice, greedy, expert = (bot.figures.lost.mean for bot in measured.bots)
    assert (measured.effort, novice > greedy > expert) == (EFFORT, True)
    for bot in measured.bots:
        assert [each.kind for each in bot.figures.kinds] == [each.kind for each in own.kinds]
