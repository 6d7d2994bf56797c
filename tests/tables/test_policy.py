from okey101.tables import clock, stored
from okey101.tables.commands import Leave, Resume, SetSeat, Sit, Start
from okey101.tables.policy import Policy
from okey101.tables.results import results_of
from tests.positions import refused
from tests.tables.scene import Scene


def test_only_guests_may_sit_where_there_is_a_list():
    scene = Scene("AB", Policy(guests=("A", "B", "C")))
    with refused("not_invited"):
        scene.do("D", Sit, 2, "D")
    assert scene.do("C", Sit, 2, "C").room.seat_of("C") == 2


def test_a_table_that_starts_on_arrival_has_no_host_and_waits_for_everyone():
    scene = Scene("ABC", Policy(started_by="arrival"))
    for command in ((Start,), (SetSeat, 1, "greedy")):
        with refused("host_only"):
            scene.do("A", *command)
    assert clock.due(scene.table) is None
    assert clock.due(scene.do("D", Sit, 3, "D").table) is None
    assert (scene.connect("D").next_task().what, scene.room.status) == ("start", "dealing")
    assert scene.do("A", Leave).room.host is None


def test_a_friends_table_waits_for_its_host_however_full_it_is():
    assert Scene("ABCD").wait(3600).room.status == "lobby"


def test_who_leaves_where_scores_are_kept_has_a_stand_in_and_can_come_back():
    scene = Scene("AB", Policy(leaving="keeps_scores"), hands=1).deal().do("B", Leave)
    assert stored.load(stored.snapshot(scene.table)) == scene.table
    assert not Scene("AB", scene.room.policy).deal().do("B", Leave).do("B", Resume).room.seats[1].stand_in
    player = results_of(scene.end_hand().table).match.players[1]
    assert (scene.room.seat_of("B"), player.played_by, player.person) == (1, "stand_in", "B")


def test_leaving_a_lobby_is_always_free():
    assert Scene("AB", Policy(leaving="keeps_scores")).do("B", Leave).room.seats[1] is None
