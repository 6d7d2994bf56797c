"""Points lost a hand, on the player's page."""

import time

import pytest
from playwright.sync_api import expect

from okey101.progress.quick_review import LEFT_OUT
from tests.ended_matches import with_okey_thrown_away
from tests.progress.reviewed import add_reviewed, end_hand, review_with
from tests.web.looks import SCREENS, assert_sound, sticking_out
from tests.web.people import call, named
from tests.web.test_phones import BROKEN_WORDS, SPILLING

WEEK = 7 * 24 * 3600

_SMALLEST_TEXT = """(card) => Math.min(...[...card.querySelectorAll("*")].map((node) =>
  parseFloat(getComputedStyle(node).fontSize) * (node.getScreenCTM?.().a ?? 1)))"""


def own_page(page, server, hands=()):
    named(page, server, "Ayşe")
    if hands:
        add_reviewed(server, call(page, "/api/player")["player"]["id"], hands)
    page.goto(f"{server.url}/me")
    return page.locator("[data-card=progress]")


def getting_better():
    """Eleven weeks with play, and one without."""
    return [
        (
            time.time() - back * WEEK,
            review_with(opening_missed=(2 + back) * (hand % 4), meld_broken=hand, slip=3),
        )
        for back in range(12)
        for hand in range(0 if back == 5 else 9)
    ]


def test_a_newcomer_is_told_what_will_come_and_sees_the_bots(server, new_page):
    card = own_page(new_page(language="en"), server)
    expect(card.locator("[data-empty]")).to_contain_text("Play a hand")
    expect(card.locator("dt")).to_have_text(["Novice bot", "Medium bot", "Expert bot"])
    expect(card.locator("svg")).to_have_count(0)


def test_a_hand_waits_and_then_shows_without_a_reload(server, new_page):
    page = new_page(language="en")
    named(page, server, "Ayşe")
    call(page, "/api/player/tokens", end_hand(server, with_okey_thrown_away())[1])
    page.route("**/api/progress/reviews", lambda route: route.abort())
    page.goto(f"{server.url}/me")
    card = page.locator("[data-card=progress]")
    expect(card.locator("[data-empty]")).to_contain_text("as soon as")
    expect(card.get_by_role("alert")).to_be_visible()
    page.unroute("**/api/progress/reviews")
    expect(card).to_contain_text("That is a single hand", timeout=240_000)
    expect(card.locator("[data-work-on=fine]")).to_be_visible()
    expect(card.locator("[data-waiting], [role=alert]")).to_have_count(0)
    expect(card).not_to_contain_text("clearly")


@pytest.mark.parametrize(("size", "language"), SCREENS)
def test_weeks_and_kinds_stand_beside_the_bots_and_can_be_read(server, new_page, size, language):
    page = new_page(size, language)
    card = own_page(page, server, [*getting_better(), (time.time(), LEFT_OUT)])
    expect(card.locator("[data-hands='99'] b")).to_have_text("17")
    expect(card.locator("[data-week] rect.interval")).to_have_count(11)
    expect(card.locator(".bot-line")).to_have_count(3)
    expect(card.locator("[data-work-on=opening]")).to_be_visible()
    expect(card.locator("[data-left-out]")).to_contain_text("1")
    kinds = card.locator("[data-kind]").evaluate_all("(all) => all.map((row) => row.dataset.kind)")
    assert (kinds[:2], kinds[-1], len(kinds)) == (["opening", "building"], "other", 8)
    for summary in card.locator("summary").all():
        summary.click()
    expect(card.locator("details tbody tr")).to_have_count(11)
    assert card.evaluate(_SMALLEST_TEXT) >= 12
    assert_sound(page)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert sticking_out(page) + page.evaluate(SPILLING, size[0]) + page.evaluate(BROKEN_WORDS) == []


def test_only_a_clear_gap_to_a_bot_is_claimed(server, new_page):
    card = own_page(new_page(language="en"), server, [(time.time(), review_with(meld_broken=6))] * 60)
    expect(card).to_contain_text("clearly less than the Medium bot, and more than the Expert bot.")
    card = own_page(new_page(language="en"), server, [(time.time(), review_with(slip=0.5))] * 2)
    expect(card).to_contain_text("only 2 hands")
    expect(card).not_to_contain_text("than the Medium bot")
