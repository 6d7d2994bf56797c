import time

import pytest
from msgspec import json
from playwright.sync_api import expect

from okey101.browser.rows import PERSON, row_of
from okey101.lessons.table import NewLesson, lesson_table
from okey101.tables.kind import TABLE
from tests.retries.mistakes import DAY, about_to_end, blunder
from tests.site.test_storage import restore
from tests.site.visitor import expect_stored, install
from tests.web.learner import Learner
from tests.web.table_hands import PHONE

pytestmark = pytest.mark.slow


def test_a_lesson_is_left_resumed_and_finished_with_no_connection(static_host, new_page):
    page = install(new_page(PHONE, "en"), static_host)
    static_host.stop()
    Learner.begin(page, static_host.url, "opening").follow("loner")
    learner = Learner.begin(page, static_host.url)
    assert learner.says == "loner"
    assert "open" in learner.follow()
    learner.press("next-lesson")
    assert Learner.at(page, "okey").says == "indicator"
    page.goto(static_host.url)
    expect(page.locator("[data-action=learn]")).to_contain_text("Lesson 3/7")


def test_a_lessons_table_is_removed_after_a_week_and_a_match_is_not(static_host, new_page):
    page, now = install(new_page(PHONE, "en"), static_host), time.time()
    old, recent, wanted = now - 8 * DAY, now - 6 * DAY, NewLesson("opening", "Ayşe")
    tables = (
        (lesson_table("AAAAAA", PERSON, wanted, old), old),
        (lesson_table("BBBBBB", PERSON, wanted, recent), recent),
        (about_to_end(blunder().hand, PERSON, "CCCCCC", old), old),
    )
    rows = [row_of(TABLE, table.room.code, table, 1, at) for table, at in tables]
    backup = json.encode({"backup_of": "okey101", "format": 1, "preferences": {}, "rows": rows})
    expect(restore(page, backup)).to_contain_text("restored: 3")
    page.reload()
    expect_stored(page, ["BBBBBB", "CCCCCC"])
