"""Progress on the static site."""

import json

import pytest

from okey101.browser import progress
from tests.browser_host.tabs import MemoryStore, Tab, at_table
from tests.browser_host.test_backup import FIRST_FORMAT, backup_of, restore
from tests.progress.reviewed import review_with


@pytest.fixture
def made_up(monkeypatch):
    """The records that were reviewed, each at once."""
    records = []
    monkeypatch.setattr(
        progress, "quick_review", lambda record, *_: records.append(record) or review_with(okey_kept=9)
    )
    return records


async def figures(store, review=False):
    request = ("/api/progress/reviews", "{}") if review else ("/api/progress",)
    return json.loads(await Tab(store, "").host.request(*request))["body"]


async def played(store, **settings):
    """With no review yet, as when a backup has brought the match."""
    await (await at_table(store, **settings)).play_to_the_end()
    store.notes.clear()
    return reopened(store)


def reopened(store):
    """As a new page finds it, which remembers nothing."""
    other = MemoryStore()
    other.rows, other.notes = store.rows, store.notes
    return other


async def test_each_request_reviews_one_hand_the_latest_first_and_keeps_it(made_up):
    store = await played(MemoryStore(), hands=3)
    made_up.clear()
    assert ((await figures(store))["waiting"], await progress.mistakes_of(store)) == (3, [])
    assert (await figures(store, review=True))["waiting"] == 2
    (mistake,) = await progress.mistakes_of(reopened(store))
    assert (mistake.code, mistake.hand, mistake.seat, mistake.reason) == ("ABCDEF", 3, 0, "okey_kept")
    assert [(await figures(reopened(store), review=True))["waiting"] for _ in range(3)] == [1, 0, 0]
    assert len(made_up) == 3


async def test_reviews_are_found_again_after_a_backup_and_a_second_copy_counts_once(made_up):
    store = await played(MemoryStore())
    made_up.clear()
    before, backup = await figures(store, review=True), backup_of(store)
    store.rows.clear()
    assert (await figures(store))["own"] is None
    await restore(store, backup.replace("ABCDEF", "BCDEFG"))
    assert await figures(reopened(store)) == before
    await restore(store, backup)
    assert (len(store.rows), await figures(reopened(store)), len(made_up)) == (2, before, 1)


async def test_hands_begun_before_hints_were_noted_are_left_out_and_later_ones_count(made_up):
    await restore(store := MemoryStore(), FIRST_FORMAT)
    await (tab := await at_table(store)).play_to_the_end()
    await restore(other := MemoryStore(), backup_of(store))
    seen = await figures(other)
    assert (seen["left_out"], seen["waiting"]) == (2, len(tab.state["room"]["sheet"]) - 2)


async def test_a_full_device_a_damaged_note_and_a_damaged_table_stop_nothing(made_up):
    store = await played(await played(MemoryStore()), code="BCDEFG", teams=True)
    store.rows["ABCDEF"] = json.dumps(json.loads(store.rows["ABCDEF"]) | {"state": "{"})
    await figures(store, review=True)
    store.notes = dict.fromkeys(store.notes, "[")
    (store := reopened(store)).is_full = True
    assert (await figures(store))["waiting"] == 1
    assert (await figures(store, review=True))["own"]["hands"] == (await figures(store))["own"]["hands"] == 1
