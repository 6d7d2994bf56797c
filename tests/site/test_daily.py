"""The daily deal with no server."""

import re

import pytest
from playwright.sync_api import expect

from okey101.browser.daily import seed_of
from okey101.daily.deal import SEAT, first_position
from tests.daily.playing import at
from tests.site.visitor import install, saved_file
from tests.web.daily import OFFER, RESULT, figure, play_to_result, tap_daily

pytestmark = pytest.mark.slow


def set_time(page, moment):
    page.clock.set_system_time(at(moment))


def test_the_date_gives_the_deal_and_a_backup_carries_the_streak(static_host, new_page):
    url, page = static_host.url, new_page(language="en", timezone_id="America/New_York")
    set_time(page, "2027-03-10 00:30")
    player = tap_daily(install(page, static_host), url)
    assert sorted(player.rack) == sorted(first_position(seed_of("2027-03-10")).racks[SEAT])
    page.goto(url)
    expect(page.locator("[data-list=unfinished]")).to_contain_text("Daily deal · March 10")
    expect(page.locator("[data-list=unfinished] .icon-button")).to_have_count(0)
    score = play_to_result(tap_daily(page, url))
    expect(figure(page, "expert")).to_have_text(re.compile(r"\d"), timeout=120_000)
    expect(figure(page, "place")).to_have_count(0)
    expect(page.locator(f"{RESULT} input")).to_have_value(
        f"101 Okey · Daily deal · March 10 · score {score} · {url}"
    )
    page.goto(url)
    expect(page.locator(OFFER)).to_contain_text(f"Score {score}")
    backup = saved_file(page, "backup").path()

    other = new_page(language="en")
    set_time(other, "2027-03-11 09:00")
    install(other, static_host).set_input_files("input[type=file]", backup)
    expect(other.locator("[data-list=past]")).to_contain_text("Daily deal · March 10")
    play_to_result(tap_daily(other, url))
    expect(figure(other, "streak")).to_have_text("2 days")
