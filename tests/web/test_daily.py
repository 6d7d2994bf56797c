"""The daily deal, from the start page to its result and back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsers import LAN_HOST
from tests.daily.playing import clock_at
from tests.web.daily import OFFER, RESULT, figure, play_to_result, tap_daily
from tests.web.looks import SCREENS, assert_sound


@pytest.fixture
def morning(new_server):
    with new_server(clock=clock_at("2027-03-10 09:00")) as server:
        yield server


def test_two_players_get_one_deal_and_a_place_that_keeps_up(morning, new_page):
    url = morning.url.replace("127.0.0.1", LAN_HOST)
    page = new_page((390, 844), "en")
    ayse = tap_daily(page, url)
    expect(ayse.toast).to_contain_text("first try counts")
    expect(ayse.control("hint")).to_be_hidden()
    rack, table = sorted(ayse.rack), page.url
    page.click("[data-daily-about]")
    expect(page.locator("dialog")).to_contain_text("second browser can cheat")

    page.goto(url)
    expect(page.locator(OFFER)).to_contain_text("Go on with your hand")
    expect(page.locator("[data-list=unfinished]")).to_contain_text("Daily deal · March 10")
    score = play_to_result(tap_daily(page, url))
    assert page.url == table
    expect(figure(page, "place")).to_have_text("1 of 1")
    expect(figure(page, "expert")).to_have_text(re.compile(r"\d"), timeout=300_000)

    other = new_page(language="en")
    other.goto(f"{table}/review")
    expect(other.locator("body")).to_contain_text("once you have finished that deal")
    bora = tap_daily(other, url)
    assert sorted(bora.rack) == rack
    play_to_result(bora)
    expect(figure(page, "place")).to_have_text(re.compile("[12] of 2"))

    page.click(f"{RESULT} [data-action=copy]")
    expect(ayse.toast).to_have_text("Your result is copied.")
    place = figure(page, "place").inner_text()
    line = f"101 Okey · Daily deal · March 10 · score {score} · place {place} · {url}/"
    expect(page.locator(f"{RESULT} input")).to_have_value(line)
    page.click(f"{RESULT} [data-action=review]")
    page.wait_for_url("**/review?hand=1&seat=0")

    page.goto(url)
    expect(page.locator(OFFER)).to_contain_text(f"Score {score} · place {place}")
    expect(page.locator("[data-list=past]")).to_contain_text("Daily deal · March 10")
    page.click(OFFER)
    expect(page.locator(".daily-score b")).to_have_text(score)


@pytest.mark.parametrize(("size", "language"), SCREENS)
def test_it_fits_the_screen(morning, new_page, no_queued_work, size, language):
    page = new_page(size, language)
    play_to_result(tap_daily(page, morning.url))
    assert_sound(page)
    page.goto(morning.url)
    expect(page.locator("[data-list=past]")).to_be_visible()
    assert_sound(page)


def test_a_browser_that_refuses_cookies_is_told_why_it_cannot_play(server, new_page):
    page = new_page(language="en")
    page.add_init_script("Object.defineProperty(navigator, 'cookieEnabled', { value: false })")
    page.goto(server.url)
    page.click(OFFER)
    expect(page.locator(".toast")).to_contain_text("needs a cookie")
    expect(page.locator(OFFER)).to_be_enabled()
