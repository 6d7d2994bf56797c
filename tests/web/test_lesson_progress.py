"""Offering the lessons, leaving one and coming back to it."""

import time

import pytest
from playwright.sync_api import expect

from okey101.rules.options import PRESETS, Rules
from okey101.tables.kind import LOBBY_SECONDS
from tests.browsers import PATIENCE_MS
from tests.databases import contents
from tests.web.learner import Learner, choose_rules, hurry_bots
from tests.web.looks import SCREENS, assert_sound
from tests.web.table_hands import ALONE, PHONE, Dealt, sit

CARD = ".lessons-offer.card"


@pytest.fixture(autouse=True)
def instant_bots(monkeypatch):
    hurry_bots(monkeypatch)


def halfway(page, server, lesson="opening", step="loner"):
    learner = Learner.begin(page, server.url, lesson)
    learner.follow(step, learner.by_key)
    return learner


def test_the_step_outlives_a_reload_another_language_a_second_tab_and_leaving(server, new_page):
    page = new_page(PHONE, "en")
    learner, table = halfway(page, server, "okey", "find_fake"), page.url
    page.reload()
    assert Learner.at(page).says == "find_fake"
    learner.press("menu")
    page.click("[data-action=language]")
    expect(learner.guide).to_contain_text("sahte okey")

    tab = page.context.new_page()
    second = Learner.begin(tab, server.url)
    assert (tab.url, second.says) == (table, "find_fake")
    second.follow("own_draw", second.by_key)
    expect(learner.guide).to_have_attribute("data-says", "own_draw")
    second.follow(by=second.by_key)
    expect(learner.guide).to_have_attribute("data-says", "done")

    page.goto(server.url)
    expect(page.locator(CARD)).to_contain_text("Ders 1/7")
    page.click("[data-action=lessons]")
    expect(page.locator("[data-mark=done]")).to_have_attribute("data-lesson", "okey")


def test_the_last_lesson_stays_done_after_a_reload(server, new_page):
    page = new_page(PHONE, "en")
    halfway(page, server, "finishing", "done")
    page.reload()
    assert Learner.at(page).says == "done"


def test_under_other_rules_a_lesson_begins_anew(server, new_page):
    page = new_page(PHONE, "en")
    halfway(page, server)
    choose_rules(page, PRESETS["katlamali"])
    assert Learner.begin(page, server.url).says == "must_open"


def test_a_lesson_whose_table_has_expired_begins_anew(new_server, new_page):
    page = new_page(PHONE, "en")
    with new_server() as server:
        halfway(page, server)
        summary = page.url.replace("/t/", "/api/tables/")
        page.goto("about:blank")
        server.stop()
        server.clock.skip(LOBBY_SECONDS + 1)
        server.start()
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while contents(server.database)["events"] and time.monotonic() < deadline:
            time.sleep(0.05)
        assert not page.request.get(summary).ok
        assert Learner.begin(page, server.url).says == "must_open"


def test_a_browser_that_has_lost_its_cookie_begins_anew(server, new_page):
    page = new_page(PHONE, "en")
    halfway(page, server)
    page.goto("about:blank")
    page.context.clear_cookies()
    assert Learner.begin(page, server.url).says == "must_open"


def test_a_lesson_can_be_restarted(server, new_page):
    page = new_page(PHONE, "en")
    learner = halfway(page, server)
    learner.press("lessons")
    page.click("[data-action=restart]")
    expect(learner.guide).to_have_attribute("data-says", "must_open")


@pytest.mark.parametrize(("size", "language"), SCREENS)
def test_the_offer_stands_out_until_a_real_hand_whose_help_leads_back(server, new_page, size, language):
    page = new_page(size, language)
    expect(Learner.begin(page, server.url).control("newcomer")).to_have_count(0)
    page.goto(server.url)
    expect(page.locator(CARD)).to_be_visible()
    assert_sound(page)

    player = sit(page, server, Dealt("red 1").hand, names=ALONE).press("newcomer")
    assert page.locator("dialog.help .tile").count() > 12
    assert_sound(page)
    player.choose("lessons")
    expect(page.locator(".lesson-list li")).to_have_count(7)
    page.click("[data-lesson=pairs] button")
    assert Learner.at(page, "pairs").says == "pair"

    page.goto(server.url)
    expect(page.locator("[data-action=learn]")).to_contain_text("6/7")
    expect(page.locator(CARD)).to_have_count(0)
    page.click("[data-action=lessons]")
    assert_sound(page)


@pytest.mark.parametrize(("shared", "words"), [(False, "lays no pairs"), (True, "may lay pairs too")])
def test_the_help_on_pairs_follows_the_house_rule(server, new_page, shared, words):
    page, hand = new_page(PHONE, "en"), Dealt("red 1", pairs_after_melds=shared).hand
    sit(page, server, hand, rules=Rules(pairs_after_melds=shared)).press("newcomer")
    expect(page.locator("dialog.help")).to_contain_text(words)


def test_among_people_the_help_does_not_lead_away_from_the_table(server, new_page):
    page = new_page(PHONE, "en")
    sit(page, server, Dealt("red 1").hand).press("newcomer")
    expect(page.locator("dialog.help")).to_contain_text("After this game")
    expect(page.locator("[data-action=lessons]")).to_have_count(0)
