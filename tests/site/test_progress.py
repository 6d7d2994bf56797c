"""The static site's page of progress, with its host stopped."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.site.visitor import install, links_out, start_match
from tests.web.looks import assert_sound

pytestmark = pytest.mark.slow

ZONE = ZoneInfo("Pacific/Auckland")

# Without a time, it deletes the reviews.
_MOVE_NOTES = """async (at) => {
  const opening = indexedDB.open((await indexedDB.databases())[0].name);
  await new Promise((opened) => (opening.onsuccess = opened));
  const transaction = opening.result.transaction("notes", "readwrite");
  const notes = transaction.objectStore("notes").openCursor(IDBKeyRange.bound("progress/", "progress0"));
  notes.onsuccess = () => {
    if (at === null) notes.result?.delete();
    else notes.result?.update(JSON.stringify([at, JSON.parse(notes.result.value)[1]]));
    notes.result?.continue();
  };
  await new Promise((done) => (transaction.oncomplete = done));
}"""


def test_played_hands_are_reviewed_on_the_device_and_kept(static_host, new_page):
    page = install(new_page((360, 640), "en", timezone_id=ZONE.key), static_host)
    static_host.stop()
    page.get_by_role("link", name="Your progress").click()
    expect(page.locator("[data-empty]")).to_contain_text("Play a hand")
    assert links_out(page, static_host.url) == []
    page.get_by_role("link", name="Go and play").click()
    start_match(page, hands=3).play_match()

    page.goto(static_host.url)
    page.evaluate(_MOVE_NOTES, None)
    page.get_by_role("link", name="Your progress").click()
    expect(page.locator("[data-hands='3']")).to_be_visible(timeout=120_000)
    assert_sound(page)
    headline = page.locator(".headline").inner_text()

    # It is still Sunday in UTC.
    today = datetime.now(ZONE).replace(hour=1)
    monday = today + timedelta(days=7 - today.weekday())
    page.evaluate(_MOVE_NOTES, monday.timestamp())
    page.reload()
    expect(page.locator(f"[data-week='{monday.date()}']")).to_have_count(1)
    assert page.locator(".headline").inner_text() == headline
