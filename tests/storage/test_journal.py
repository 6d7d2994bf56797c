from okey101.storage.layouts import Layout

from okey101.storage import heartbeats, journal, layouts
from okey101.storage.journal import Change, History, Listing
from okey101.storage.wakeups import News
from tests.databases import contents


def create(connection, code, **listing):
    return journal.create(connection, code, "game", f"{code} 1".encode(), Listing(**listing))


def event(code, version, command=None, listing=None):
    return Change(code, version, command, f"event {version}".encode(), None, listing)


def snapshot(code, version, listing=None):
    return Change(code, version, None, None, f"{code} {version}".encode(), listing)


def history(connection, code, known=0, command=None):
    return journal.history(connection, code, "game", known, command)


def test_a_code_is_given_once_and_opens_only_its_own_kind(connection):
    assert (create(connection, "A"), create(connection, "A")) == (True, False)
    assert history(connection, "A") == History(b"A 1", [], 1, None)
    assert history(connection, "B") is None
    assert journal.history(connection, "A", "pad", 0, None) is None


def test_a_reader_gets_only_what_it_lacks(connection):
    create(connection, "A")
    for change in (event("A", 2, "x"), snapshot("A", 3), event("A", 4), event("A", 5)):
        journal.append(connection, [change])
    assert history(connection, "A", 2) == History(b"A 3", [b"event 4", b"event 5"], 5, None)
    assert history(connection, "A", 4, "x") == History(None, [b"event 5"], 5, 2)
    assert history(connection, "A", 5, "y") == History(None, [], 5, None)


def test_a_version_that_is_taken_fails_alone_and_changes_nothing(connection):
    for code in "ABC":
        create(connection, code)
    journal.append(connection, [event("B", 2)])
    batch = [event("C", 2), snapshot("B", 2, Listing(due_at=1)), snapshot("A", 2, Listing(due_at=2))]
    assert journal.append(connection, batch) == [True, False, True]
    assert history(connection, "B") == History(b"B 1", [b"event 2"], 2, None)
    assert journal.overdue(connection, 10, 10) == ["A"]


def test_a_batch_may_be_larger_than_one_statement(connection):
    codes = [str(number) for number in range(1500)]
    assert all(journal.append(connection, [event(code, 2) for code in codes[::2]]))
    assert journal.append(connection, [event(code, 2) for code in codes]) == [False, True] * 750


def test_a_poll_names_the_tables_that_went_on(connection):
    for code in "ABC":
        create(connection, code)
    for version in range(2, 12):
        journal.append(connection, [event("A", version), event("C", version)])
    assert journal.newer_than(connection, {"A": 9, "B": 1, "C": 11, "gone": 4}) == [News("A", 11)]


def test_the_longest_overdue_come_first(connection):
    for code, due_at in (("A", 1.8e9 + 0.2), ("B", 1.8e9 + 0.1), ("C", 1.8e9 + 0.4), ("D", None)):
        create(connection, code, due_at=due_at)
    assert journal.overdue(connection, 1.8e9 + 0.3, 10) == ["B", "A"]
    assert journal.overdue(connection, 1.8e9 + 0.3, 1) == ["B"]


def test_an_expired_table_leaves_nothing_even_if_someone_writes_to_it_late(engine, database):
    with engine.begin() as connection:
        for code, expires_at in (("old", 5), ("new", 50), ("started", 5)):
            create(connection, code, expires_at=expires_at)
            layouts.save(connection, [Layout(code, 0, 1, b"rack")])
        journal.append(connection, [snapshot("started", 2, Listing())])
        assert journal.delete_expired(connection, 10) == 1
        assert journal.append(connection, [snapshot("old", 2, Listing()), snapshot("new", 2)]) == [
            False,
            True,
        ]
    assert {row.code for rows in contents(database).values() for row in rows} == {"new", "started"}


def test_a_layout_is_kept_for_its_own_hand(connection):
    layouts.save(connection, [Layout("A", 0, 1, b"first"), Layout("A", 1, 1, b"other")])
    layouts.save(connection, [Layout("A", 0, 2, b"\x00second")])
    assert [layouts.find(connection, "A", 0, hand) for hand in (1, 2)] == [None, b"\x00second"]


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
