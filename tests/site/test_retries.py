import time

import pytest
from msgspec import json
from playwright.sync_api import expect

from okey101.browser.rows import PERSON, row_of
from okey101.locales import say
from okey101.tables.kind import TABLE
from okey101.tables.playing import advance
from tests.retries.mistakes import DAY, about_to_end, blunder
from tests.site.test_storage import restore
from tests.site.visitor import expect_stored, install
from tests.web.test_retries import discard

pytestmark = pytest.mark.slow


def test_a_mistake_got_wrong_is_offered_the_next_day_without_python(static_host, new_page):
    page, now, hand = install(new_page((390, 844), "en"), static_host), time.time(), blunder().hand
    table = advance(about_to_end(hand, PERSON, "ABCDEF", now), hand.board.moves[-1:], now)
    rows = [row_of(TABLE, "ABCDEF", table, 1, now)]
    backup = json.encode({"backup_of": "okey101", "format": 1, "preferences": {}, "rows": rows})
    expect(restore(page, backup)).to_contain_text("restored: 1")
    page.goto(f"{static_host.url}t/review/?code=ABCDEF&hand=1&seat=0&move={blunder().move}")
    page.click('[data-action="try-again"]')
    expect(discard(page, blunder().wrong)).to_have_attribute("data-grade", "mistake")

    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.clock.set_fixed_time(now + DAY)
    page.goto(static_host.url)
    expect(offer := page.locator('[data-action="retries"]')).to_contain_text("1 mistake to try again")
    assert workers == []
    offer.click()
    expect(discard(page, blunder().right)).to_have_attribute("data-grade", "right")

    page.clock.set_fixed_time(now + 8 * DAY)
    page.click('[data-action="again"]')
    page.locator(".retry-task .tile").wait_for()
    address = page.url
    page.goto(static_host.url)
    expect(offer).to_be_visible()
    expect_stored(page, ["ABCDEF"])
    page.goto(address)
    expect(page.locator(".door")).to_contain_text(say("en", "refusal.not_on_device"))
