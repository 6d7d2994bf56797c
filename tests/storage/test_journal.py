from types import SimpleNamespace

import pytest
from sqlalchemy import text

from okey101.storage import heartbeats, journal
from okey101.storage.history import History, newer_than, since, versions_of
from okey101.storage.journal import Change, Listing, Step
from okey101.storage.wakeups import News
from okey101.tables.store import Layout, find_layout, save_layouts
from tests.databases import contents


@pytest.fixture(autouse=True)
def snapshots_at_time_zero(monkeypatch):
    monkeypatch.setattr(journal, "time", SimpleNamespace(time=lambda: 0.0))


def create(connection, code, **listing):
    return journal.create(connection, code, "game", f"{code} 1".encode(), Listing(**listing))


def event(code, version, command=None, may_be_repeat=False):
    return Change(code, version, [Step(command, f"event {version}".encode())], may_be_repeat=may_be_repeat)


def snapshot(code, version, listing=None, command=None):
    return Change(code, version, [Step(command, None)], f"{code} {version}".encode(), listing)


def history(connection, code, known=0):
    return since(connection, code, "game", known)


def test_a_code_is_given_once_and_opens_only_its_own_kind(connection):
    assert (create(connection, "A"), create(connection, "A")) == (True, False)
    assert history(connection, "A") == History(1, b"A 1", [], 1)
    assert history(connection, "B") is None
    assert since(connection, "A", "pad", 0) is None


def test_a_reader_gets_only_what_it_lacks(connection):
    create(connection, "A")
    for change in (event("A", 2, "x"), snapshot("A", 3), event("A", 4), event("A", 5)):
        journal.append(connection, [change])
    assert history(connection, "A", 2) == History(3, b"A 3", [b"event 4", b"event 5"], 5)
    assert history(connection, "A", 4) == History(3, None, [b"event 5"], 5)
    assert history(connection, "A", 5) == History(3, None, [], 5)


def test_a_command_is_found_on_either_side_of_a_snapshot_and_not_stored_twice(connection):
    create(connection, "A")
    for change in (event("A", 2, "x"), snapshot("A", 3, command="y"), event("A", 4, "z")):
        journal.append(connection, [change])
    assert versions_of(connection, "A", "wxyz") == {"x": 2, "y": 3, "z": 4}
    assert versions_of(connection, "B", "wxyz") == {}
    again = [event("A", 5, command, may_be_repeat=True) for command in "xyzw"]
    assert [journal.append(connection, [change]) for change in again] == [set(), set(), set(), {"A"}]


@pytest.mark.parametrize(
    ("damage", "found"),
    [
        ("UPDATE events SET body = NULL WHERE version = 3", "version 3 is missing"),
        ("UPDATE events SET body = NULL WHERE version = 4", "version 4 is missing"),
        ("DELETE FROM events WHERE version = 2", "version 2 is missing"),
        ("DELETE FROM snapshots", "it has no snapshot"),
    ],
)
def test_a_missing_row_is_reported_and_not_taken_for_an_earlier_version(connection, damage, found):
    create(connection, "A")
    for version in (2, 3, 4):
        journal.append(connection, [event("A", version)])
    connection.execute(text(damage))
    assert history(connection, "A").damage == found


def test_a_version_that_is_taken_fails_alone_and_changes_nothing(connection):
    for code in "ABC":
        create(connection, code)
    journal.append(connection, [event("B", 2)])
    batch = [event("C", 2), snapshot("B", 2, Listing(due_at=1)), snapshot("A", 2, Listing(due_at=2))]
    assert journal.append(connection, batch) == {"A", "C"}
    assert history(connection, "B") == History(1, b"B 1", [b"event 2"], 2)
    assert journal.overdue(connection, 10, 10) == {"A": "game"}


def test_several_steps_are_stored_all_or_none(connection):
    for code in "AB":
        create(connection, code)
    journal.append(connection, [event("B", 2)])
    steps = [Step("x", b"first"), Step("y", None), Step("z", b"third")]
    assert journal.append(connection, [Change(code, 2, steps, b"after") for code in "AB"]) == {"A"}
    assert history(connection, "A") == History(4, b"after", [], 4)
    assert versions_of(connection, "A", "xyz") == {"x": 2, "y": 3, "z": 4}
    assert history(connection, "B") == History(1, b"B 1", [b"event 2"], 2)
    assert versions_of(connection, "B", "xyz") == {}


def test_a_batch_may_be_larger_than_one_statement(connection):
    codes = [str(number) for number in range(1500)]
    assert journal.append(connection, [event(code, 2) for code in codes[::2]]) == set(codes[::2])
    assert journal.append(connection, [event(code, 2) for code in codes]) == set(codes[1::2])


def test_a_poll_names_the_tables_that_went_on(connection):
    for code in "ABC":
        create(connection, code)
    for version in range(2, 12):
        journal.append(connection, [event("A", version), event("C", version)])
    assert newer_than(connection, {"A": 9, "B": 1, "C": 11, "gone": 4}) == [News("A", 11)]


def test_the_longest_overdue_come_first(connection):
    for code, due_at in (("A", 1.8e9 + 0.2), ("B", 1.8e9 + 0.1), ("C", 1.8e9 + 0.4), ("D", None)):
        create(connection, code, due_at=due_at)
    assert list(journal.overdue(connection, 1.8e9 + 0.3, 10)) == ["B", "A"]
    assert list(journal.overdue(connection, 1.8e9 + 0.3, 1)) == ["B"]


def test_an_expired_table_leaves_nothing_even_if_someone_writes_to_it_late(engine, database):
    with engine.begin() as connection:
        for code, expires_at in (("old", 5), ("new", 50), ("started", 5)):
            create(connection, code, expires_at=expires_at)
            journal.append(connection, [snapshot(code, 2, command="x")])
        journal.append(connection, [snapshot("started", 3, Listing())])
        assert journal.delete_expired(connection, 10) == 1
        assert journal.append(connection, [snapshot("old", 3, Listing(), "y"), snapshot("new", 3)]) == {"new"}
    assert {row.code for rows in contents(database).values() for row in rows} == {"new", "started"}


def test_a_layout_is_kept_for_its_own_hand(connection):
    save_layouts(connection, [Layout("A", 0, 1, b"first"), Layout("A", 1, 1, b"other")])
    save_layouts(connection, [Layout("A", 0, 2, b"\x00second")])
    assert [find_layout(connection, "A", 0, hand) for hand in (1, 2)] == [None, b"\x00second"]


def test_a_node_that_takes_a_new_id_is_gone_under_the_old(connection):
    heartbeats.beat(connection, "a", "a")
    heartbeats.beat(connection, "b", "b")
    silences = heartbeats.beat(connection, "c", formerly="a")
    assert silences.keys() == {"b", "c"}
    assert 0 <= silences["c"] <= silences["b"] < 600
    heartbeats.forget_silent(connection, 600)
    assert heartbeats.silences(connection).keys() == {"b", "c"}
    heartbeats.forget_silent(connection, -1)
    assert heartbeats.silences(connection) == {}
