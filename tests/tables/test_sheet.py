"""The fines and the turns played for people, which the score sheet keeps after a hand."""

import pytest
from msgspec import json

from okey101.notation.record import Record
from okey101.notation.replay import replay
from okey101.rules import board
from okey101.tables import stored, views
from okey101.tables.commands import Leave, Ready
from okey101.tables.updates import TableMessages
from tests.ended_matches import with_okey_thrown_away
from tests.releases.test_25bebdc import TABLES, THEN, old_database, upgrade  # noqa: F401
from tests.staged_tables import staged_table
from tests.tables.scene import Scene
from tests.tables.test_updates import follow


def next_hand(scene):
    for person in sorted(scene.online):
        scene.do(person, Ready, scene.room.hand_number)
    return scene


def restarted(table):
    return views.room_view(stored.load(stored.snapshot(table)))


def stored_without_fines(table):
    snapshot = json.decode(stored.snapshot(table))
    del snapshot["room"]["fines"]
    return json.encode(snapshot)


@pytest.fixture
def fined():
    """A scene just after a hand with fines, and those fines."""
    ended, scene = with_okey_thrown_away(), Scene()
    scene.table, scene.online = staged_table(ended)[0], set()
    scene.connect(scene.room.seats[0].person)
    assert ended.board.fines[0].reason == "okey_discarded"
    return scene, ended.board.fines


def test_the_fines_of_every_ended_hand_stay_through_later_hands_and_a_restart(fined):
    scene, first = fined
    assert restarted(next_hand(scene).table).fines == (first,)
    assert restarted(scene.end_hand().table).fines == (first, scene.table.hand.board.fines)


def test_fines_that_an_older_release_did_not_store_are_found_from_the_records(fined):
    scene, _ = fined
    for reach in (lambda: scene, lambda: next_hand(scene), scene.end_hand):
        assert stored.load(stored_without_fines(reach().table)) == scene.table


def test_under_a_tightened_rule_only_the_fines_that_were_stored_are_known(fined, monkeypatch):
    scene, first = fined
    scored, dealing = stored_without_fines(scene.table), stored_without_fines(next_hand(scene).table)
    monkeypatch.setitem(board.OPENING_MINIMUM, "melds", 999)
    assert (stored.load(scored).room.fines, stored.load(dealing).room.fines) == ((first,), ((),))


def test_a_timeout_is_counted_at_once_and_stays_with_its_hand():
    scene = Scene("AB", clock=30)
    assert restarted(scene.table).stand_in_turns == ()
    scene.deal().turn_of(1).next_task()
    scene.next_task()
    assert restarted(scene.table).stand_in_turns == ((0, 1, 0, 0),)
    assert restarted(next_hand(scene.end_hand()).table).stand_in_turns == ((0, 1, 0, 0), (0, 0, 0, 0))
    scene.next_task()
    assert restarted(scene.table).stand_in_turns == ((0, 1, 0, 0), (0, 0, 0, 0))


def test_clients_learn_of_each_turn_that_a_bot_plays_for_someone_who_left():
    scene = Scene("AB").deal().do("B", Leave)

    def tables():
        while scene.room.status == "playing":
            yield scene.table
            scene.move() if scene.on_turn == 0 else scene.next_task()

    follow(tables(), "A")
    assert views.room_view(scene.table).stand_in_turns[0][1] >= 5


def test_a_bots_own_move_does_not_send_the_room_again():
    scene = Scene().deal().turn_of(1)
    messages = TableMessages(scene.table, 1)
    scene.next_task()
    messages.update(scene.table, 2, scene.now)
    assert "room" not in json.decode(messages.news("A", changes=False))


async def test_the_upgrade_stores_a_released_tables_fines_for_good(upgrade, guests, monkeypatch):  # noqa: F811
    code = TABLES["finished"]["code"]
    records = THEN["get"][f"/api/tables/{code}/records"].splitlines()
    fines = [replay(json.decode(line, type=Record)).board.fines for line in records]
    assert any(fines[:-1])
    with upgrade():
        pass
    monkeypatch.setitem(board.OPENING_MINIMUM, "melds", 999)
    with upgrade() as server:
        room = (await guests.join(server, code)).room
    assert (room["fines"], room["stand_in_turns"]) == (json.decode(json.encode(fines)), [[0] * 4] * 3)
