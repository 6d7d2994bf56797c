import pytest

from okey101.tables import clock, presence, views
from okey101.tables.commands import Play, Ready, Resume
from tests.positions import refused
from tests.tables.scene import NODE, Scene, plain_move


def on_the_clock(people="AB", seconds=30):
    return Scene(people, clock=seconds).deal().turn_of(0)


def made_for(scene, seat):
    return [mover for each, mover in scene.movers if each == seat]


@pytest.mark.parametrize("seconds", [30, 60, 90])
def test_when_the_clock_runs_out_the_rest_of_the_turn_is_made_safely(seconds):
    scene = on_the_clock(seconds=seconds)
    assert clock.deadline(scene.table) == scene.now + seconds
    assert made_for(scene.wait(seconds), 0) == []
    assert made_for(scene.wait(5), 0) == ["safe", "safe"]
    assert (scene.on_turn, scene.room.seats[0].stand_in) == (1, False)


def test_the_clock_is_for_the_whole_turn():
    scene = on_the_clock().wait(25).move().wait(10)
    assert made_for(scene, 0) == ["safe"]


def test_two_timeouts_in_a_row_bring_a_stand_in_until_the_player_is_back():
    scene = on_the_clock().wait(35).turn_of(0).wait(35).turn_of(0).wait(5)
    assert made_for(scene, 0) == ["safe"] * 4 + ["greedy"] * 2
    assert views.summary(scene.room).seats[0].stand_in

    scene.do("A", Resume).turn_of(0).wait(29)
    assert (scene.on_turn, len(made_for(scene, 0))) == (0, 6)


def test_a_move_of_ones_own_ends_a_run_of_timeouts():
    scene = on_the_clock().wait(35).turn_of(0).move().move().turn_of(0).wait(35)
    assert not scene.room.seats[0].stand_in


def test_without_a_clock_a_present_player_may_think_for_ever():
    assert clock.due(on_the_clock(seconds=0).table) is None


def test_without_a_clock_a_bot_stands_in_after_a_minute_offline_and_leaves_on_return():
    scene = on_the_clock(seconds=0).disconnect("A").wait(59)
    assert made_for(scene, 0) == []
    assert made_for(scene.wait(5), 0) == ["greedy", "greedy"]
    assert not scene.connect("A").room.seats[0].stand_in


def test_a_host_who_stays_away_is_replaced():
    scene = Scene("AB").disconnect("A")
    assert scene.wait(59).room.host == 0
    assert scene.wait(2).room.host == 1


def test_a_table_with_nobody_present_pauses_and_goes_on_with_a_whole_clock():
    scene = on_the_clock().wait(25).disconnect("A", "B")
    step = scene.table.step
    assert views.room_view(scene.wait(3600).table).paused
    scene.connect("A", "B")
    assert (scene.table.step, clock.deadline(scene.table)) == (step, scene.now + 30)


def test_the_first_back_after_a_pause_does_not_find_the_others_replaced_at_once():
    scene = on_the_clock(seconds=0).disconnect("A", "B").wait(100).connect("B").wait(59)
    assert (scene.room.host, scene.room.seats[0].stand_in) == (0, False)


def test_a_node_that_dies_costs_nobody_their_clock():
    scene = on_the_clock().wait(25)
    scene.table = presence.connected(scene.table, "other", {"B": presence.Arrival()}, scene.now)
    table = presence.without_nodes(scene.table, {NODE}, scene.now)
    assert (table.room.present, clock.deadline(table)) == ([1], scene.now + 30)


def test_reconnecting_does_not_wind_the_clock_back():
    scene = on_the_clock()
    ends = clock.deadline(scene.table)
    assert clock.deadline(scene.wait(25).disconnect("A").connect("A").table) == ends


def test_the_next_hand_comes_when_all_are_ready_or_half_a_minute_after_the_first():
    scene = Scene("AB").deal().end_hand()
    assert scene.wait(600).do("A", Ready, 1).wait(29).room.status == "scored"
    assert scene.wait(2).room.hand_number == 2
    scene.end_hand().do("A", Ready, 1).do("B", Ready, 2)
    assert scene.room.status == "scored"
    assert scene.do("A", Ready, 2).room.status == "dealing"


def test_a_slower_pace_makes_bots_wait_longer():
    def seconds_to_my_turn(pace):
        scene = Scene("A", pace=pace).deal().turn_of(0).move().move()
        began = scene.now
        return scene.turn_of(0).now - began

    instant, fast, normal, slow = map(seconds_to_my_turn, ["instant", "fast", "normal", "slow"])
    assert 0 == instant < fast < normal < slow


def test_nobody_moves_for_another_seat():
    scene = on_the_clock()
    with refused("not_your_turn"):
        scene.do("B", Play, scene.table.step, (plain_move(scene.table),))
