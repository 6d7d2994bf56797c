import pytest

from okey101.tables import seating
from okey101.tables.commands import Chat, Leave, NewTable, SetSeat, Sit, Start
from okey101.tables.kind import TABLE
from okey101.tables.state import CHAT_LINES_KEPT
from tests.positions import refused
from tests.tables.scene import Scene


def sitting(scene):
    return [seat and (seat.name or seat.bot) for seat in scene.room.seats]


def test_friends_pick_seats_and_may_change_seat_or_name_in_the_lobby():
    scene = Scene("A").do("B", Sit, 2, "B").do("A", Sit, 1, "A").do("B", Sit, 2, "Renamed")
    assert sitting(scene) == [None, "A", "Renamed", None]
    assert scene.room.host == 1


def test_a_seat_with_a_person_or_a_bot_is_taken():
    scene = Scene("AB").do("A", SetSeat, 2, "expert")
    for seat in (1, 2):
        with refused("seat_taken"):
            scene.do("C", Sit, seat, "C")


def test_the_host_frees_a_seat_and_the_start_fills_the_empty_ones_with_bots():
    scene = Scene("ABC").do("A", SetSeat, 1, None).do("A", SetSeat, 3, "novice")
    assert sitting(scene) == ["A", None, "C", "novice"]
    assert sitting(scene.deal()) == ["A", "greedy", "C", "novice"]


@pytest.mark.parametrize("command", [(Start,), (SetSeat, 0, None)])
def test_only_the_host_runs_the_table_and_a_watcher_does_nothing(command):
    scene = Scene("AB")
    with refused("host_only"):
        scene.do("B", *command)
    with refused("not_seated"):
        scene.do("watcher", *command)


def test_when_the_host_leaves_someone_who_is_present_takes_over():
    scene = Scene("ABC").disconnect("B").do("A", Leave)
    assert (sitting(scene), scene.room.host) == ([None, "B", "C", None], 2)


def test_the_first_to_sit_at_a_deserted_table_is_its_host():
    scene = Scene("A").do("A", Leave).do("B", Sit, 3, "B")
    assert scene.room.host == 3


def test_a_seat_left_during_a_match_gets_a_bot_and_can_be_taken_only_between_hands():
    scene = Scene("AB").deal().do("B", Leave)
    assert sitting(scene) == ["A", "greedy", "greedy", "greedy"]
    with refused("sit_between_hands"):
        scene.do("C", Sit, 1, "C")
    scene.end_hand().do("C", Sit, 1, "C")
    assert sitting(scene)[1] == "C"
    with refused("match_has_started"):
        scene.do("A", Sit, 2, "A")


def test_after_the_start_only_the_pace_and_the_listing_change():
    scene = Scene("A").configure("A", hands=5).deal().configure("A", pace="fast")
    assert (scene.room.settings.hands, scene.room.settings.pace) == (5, "fast")
    for change in ({"hands": 1}, {"teams": True}, {"aids": False}, {"clock": 30}):
        with refused("match_has_started"):
            scene.configure("A", **change)
    with refused("match_has_started"):
        scene.do("A", Start)


def test_a_rematch_keeps_the_seats_and_waits_in_a_lobby_only_for_friends():
    for people, status in (("A", "dealing"), ("AB", "lobby")):
        scene = Scene(people, hands=1).deal()
        with refused("match_not_over"):
            seating.rematch_of(scene.room, "AGAIN2", 0, scene.now)
        again = seating.rematch_of(scene.end_hand().room, "AGAIN2", 0, scene.now).room
        assert (again.status, again.records, again.settings) == (status, (), scene.room.settings)
        assert [seat.person for seat in again.seats] == [seat.person for seat in scene.room.seats]


def test_only_a_table_that_never_started_expires():
    scene = Scene("A", hands=1)
    assert TABLE.expires_at(scene.table) == scene.now + 7 * 24 * 3600
    assert TABLE.expires_at(scene.deal().table) is None
    assert TABLE.expires_at(scene.end_hand().table) is None


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ayşe\u00a0\t Gül\r\n", "Ayşe Gül"),
        ("Ays\u0327e", "Ayşe"),
        ("I\u0307" * 20, "İ" * 20),
        ("\u202eCan\x00", "Can"),
        ("\ufeffCan\u200b", "Can"),
        ("<b>=1+1</b>", "<b>=1+1</b>"),
        ("👨\u200d👩\u200d👧", "👨\u200d👩\u200d👧"),
    ],
)
def test_a_name_is_kept_as_one_clean_line(typed, kept):
    assert seating.new_table("SCENE2", "A", NewTable(typed), 0).room.seats[0].name == kept


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("", "name_needed"),
        (" \u200b\u0307", "name_needed"),
        ("\u3164", "name_needed"),
        ("a" * 21, "name_too_long"),
    ],
)
def test_a_blank_or_long_name_is_refused(typed, code):
    with refused(code):
        Scene("A").do("B", Sit, 1, typed)


def test_chat_keeps_its_latest_lines_and_numbers_them():
    scene = Scene("AB")
    for count in range(CHAT_LINES_KEPT + 5):
        scene.do("B", Chat, text=f"line {count}")
    lines = scene.do("A", Chat, phrase="tea").room.chat
    assert [line.number for line in lines] == list(range(7, CHAT_LINES_KEPT + 7))
    assert [(line.name, line.phrase) for line in lines[-2:]] == [("B", None), ("A", "tea")]
    with refused("chat_empty"):
        scene.do("A", Chat, text=" ")
    with refused("chat_too_long", limit=200):
        scene.do("A", Chat, text="a" * 201)
