"""The coach, progress and second tries late in a match."""

import json

import pytest
from msgspec.structs import replace

from okey101 import Discard, record_of, view
from okey101.analysis.review import judge, review
from okey101.browser import progress, reviews
from okey101.browser.rows import PERSON, row_of, write_row
from okey101.coach.walkthrough import ReviewRequest
from okey101.progress.computing import review_in_snapshot
from okey101.progress.quick_review import EFFORT, quick_review
from okey101.retries.judging import Attempt, judge_try
from okey101.retries.messages import DecisionAt
from okey101.retries.position import position_in
from okey101.rules.seats import put
from okey101.tables.kind import TABLE
from okey101.tables.playing import advance
from okey101.tables.settings import Settings
from okey101.tables.state import Seat, with_room
from tests.browser_host.tabs import MemoryStore
from tests.last_hands import FINISH, GAMBLE, SO_FAR, at_the_choice, earlier_hands, ended_by, in_the_lead
from tests.staged_tables import staged_table

CHOICE = len(at_the_choice().board.moves) - 1
"""The decision begins with the drawn tile's add."""


def gambled_table():
    table, _ = staged_table(at_the_choice(), settings=Settings(hands=3), code="ABCDEF")
    table = with_room(table, seats=put(table.room.seats, 0, Seat(person=PERSON, name="Oyuncu")))
    table = advance(table, ended_by(GAMBLE).board.moves[CHOICE + 1 :], 0.0)
    room = table.room
    records = (*map(record_of, earlier_hands()), *room.records)
    return with_room(
        table, records=records, lineups=room.lineups * 3, fines=room.fines * 3, status="finished"
    )


@pytest.mark.parametrize("effort", [1.0, EFFORT])
def test_a_sound_gamble_is_a_mistake_only_for_points(effort):
    hand = at_the_choice()
    plain, late = (judge(seen, GAMBLE, 0, effort) for seen in (view(hand, 0), SO_FAR.view(hand, 0)))
    assert (plain.mistake, plain.reason, plain.for_match) == (True, "finish_missed", None)
    assert (late.mistake, late.loss, late.best, late.reason) == (False, 0, GAMBLE, None)
    assert (late.for_match.position, late.for_match.moves) == ("behind", GAMBLE)
    assert late.for_match.points > 20
    assert 0.02 < late.for_match.chance < 0.5


def test_playing_for_points_is_no_mistake_but_the_coach_names_the_other_turn():
    finished = judge(SO_FAR.view(at_the_choice(), 0), FINISH, 0)
    assert (finished.mistake, finished.loss, finished.for_match.moves) == (False, 0, GAMBLE)
    waited = judge(in_the_lead(), (Discard(0, "yellow2"),), 0)
    assert (waited.mistake, waited.praise, waited.for_match.position) == (False, None, "ahead")
    assert len(waited.for_match.moves) == 2


@pytest.mark.parametrize("totals", [SO_FAR.totals, (0, 0, 0, 0), (5000, 0, 0, 0), (-5000, 0, 0, 0)])
def test_a_blunder_stays_one_whatever_the_standings(totals):
    hand, blunder = at_the_choice(), (Discard(0, "yellow3"),)
    late, plain = judge(view(hand, 0, totals), blunder, 0), judge(view(hand, 0), blunder, 0)
    assert plain.mistake
    assert replace(late, for_match=None) == plain


def test_the_parts_of_the_score_stay_in_points():
    late, plain = (review(ended_by(GAMBLE), 0, 0, EFFORT, *so_far) for so_far in ([SO_FAR], []))
    assert (late.score, late.deal) == (plain.score, plain.deal)
    assert late.deal + late.luck + late.skill == late.score
    assert late.skill == round(sum(each.loss for each in late.decisions)) < plain.skill


async def test_progress_does_not_count_it_on_a_server_or_on_the_site():
    table, store = gambled_table(), MemoryStore()
    assert CHOICE in [each.move for each in quick_review(table.room.records[-1], 0).losses if each.mistake]
    await write_row(store, row_of(TABLE, "ABCDEF", table, 1, 0.0))
    await progress.review_next(store)
    (on_site,) = (each.review for each in await progress.played_hands(store) if each.hand == 3)
    assert on_site == review_in_snapshot(TABLE.snapshot(table), 3, 0)
    assert on_site.share == 1
    assert CHOICE not in [each.move for each in on_site.losses]


async def test_the_sites_coach_knows_the_standings():
    store, room = MemoryStore(), gambled_table().room
    found = await reviews.coaching_for(store, room, ReviewRequest(3, 0))
    (decision,) = (each.decision for each in found.verdicts if each.decision.move == CHOICE)
    assert (decision.mistake, decision.for_match.position) == (False, "behind")
    assert json.loads(store.notes[reviews.review_key(room, 3, 0)])["format"] == 1


def test_in_a_try_both_the_gamble_and_the_finish_are_right():
    position = position_in(gambled_table().room, DecisionAt("ABCDEF", 3, CHOICE))
    add, blunder = position.played[:1], (Discard(0, "yellow3"),)
    for turn in (GAMBLE, FINISH):
        verdict = judge_try(Attempt(position.seen, add + blunder, add + turn, True, None))
        assert (verdict.grade, verdict.decision.loss) == ("right", 0)
        assert verdict.decision.for_match.moves == add + GAMBLE
