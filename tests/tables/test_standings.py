import pytest
from msgspec.structs import replace

from okey101.rules.match import standings, totals
from okey101.tables import commands
from okey101.tables.aids import view_for_aid
from okey101.tables.policy import Policy
from okey101.tables.standings import match_before, seat_view
from tests.tables.scene import Scene
from tests.tables.test_practice import practising


def next_hand(scene):
    scene.end_hand().do("A", commands.Ready, scene.room.hand_number).next_task()
    return scene


@pytest.mark.parametrize("teams", [False, True])
def test_bots_hints_and_the_coach_get_the_standings_before_the_hand(teams):
    scene = Scene(hands=3, teams=teams).deal()
    for number in (1, 2, 3):
        seen = view_for_aid(scene.turn_of(0).table, 0, commands.Ask("id", "hint"))
        sums = totals(record.scores for record in scene.room.records)
        assert seen == seat_view(scene.table, 0)
        assert (seen.standings, seen.hands_left) == (standings(sums, teams), 3 - number)
        hand = scene.table.hand
        next_hand(scene) if number < 3 else scene.end_hand()
        assert match_before(scene.room, number).view(hand, 0) == seen
    assert match_before(scene.room, 1).hands_left == 2


def test_a_hand_is_the_last_once_the_time_is_up():
    scene = Scene(policy=Policy(ends_at=5000.0), hands=5).deal()
    assert seat_view(scene.table, 0).hands_left == 4
    scene.now = 5000.0
    assert seat_view(scene.turn_of(0).move().table, 0).hands_left == 0
    assert match_before(scene.end_hand().room, 1).hands_left == 0
    assert match_before(replace(scene.room, closed=True), 1).hands_left == 4


@pytest.mark.parametrize("kind", ["lesson", "retry", "daily"])
def test_practice_is_played_for_points(kind):
    assert seat_view(practising(kind).table, 1).standings == ()
