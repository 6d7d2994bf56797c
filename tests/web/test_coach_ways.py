"""The ways into the coach's page and out of it: links, reloads, Back, and the table's tab."""

import pytest
from playwright.sync_api import expect

from okey101.analysis.review_types import Review
from tests.ended_matches import dealt, played_out, stage_match
from tests.web.player import Player
from tests.web.test_coach import missed_opening, stage_reviewed, store_review

PHONE = (390, 844)


@pytest.fixture
def report(server, new_page):
    hand, decision = missed_opening()
    code = stage_reviewed(server, [hand] * 3, ("Ayşe", None, None, None), (decision,))
    page = new_page(PHONE, "en")
    page.goto(f"{server.url}/t/{code}/review?hand=1&seat=0")
    return page


def shared(page, new_page):
    page.tap('[data-action="share"]')
    stranger = new_page(PHONE, "en")
    stranger.goto(page.get_by_label("Link to the review").input_value())
    return stranger


def expect_better(page):
    expect(page.locator('[data-show="better"][aria-pressed="true"]')).to_be_visible()
    expect(page.locator(".open-table[data-better]")).to_be_visible()


def test_a_link_shared_from_the_report_opens_on_the_report(report, new_page):
    report.tap("[data-mistake]")
    report.tap('[data-tab="report"]')
    stranger = shared(report, new_page)
    expect(stranger.locator('[data-split="hand"]')).to_be_visible()
    stranger.tap('[data-tab="steps"]')
    expect_better(stranger)


def test_a_link_and_a_reload_keep_the_better_turn(report, new_page):
    report.tap("[data-mistake]")
    expect_better(shared(report, new_page))
    report.reload()
    expect_better(report)


def test_a_reload_at_the_deal_stays_on_the_moves(report):
    report.tap('[data-action="steps"]')
    report.reload()
    expect(report.get_by_role("heading", name="The deal")).to_be_visible()


def test_back_retraces_tabs_and_hands_but_not_steps(report):
    report.tap("[data-mistake]")
    report.tap('[data-show="played"]')
    report.tap('[data-show="better"]')
    report.tap('[data-tab="report"]')
    report.select_option('[name="hand"]', "2")
    expect(report.get_by_text("No mistakes in this hand")).to_be_visible()
    report.go_back()
    expect(report.locator("[data-mistake]")).to_be_visible()
    expect(report.locator('[name="hand"]')).to_have_value("1")
    report.go_back()
    expect_better(report)
    report.go_back()
    expect(report.locator("[data-mistake]")).to_be_visible()


def test_back_finds_the_report_where_it_was_scrolled_to(report):
    report.set_viewport_size({"width": 360, "height": 480})
    link = report.get_by_role("link", name="Hand 3")
    link.scroll_into_view_if_needed()
    link.tap()
    expect(report.locator('[name="hand"]')).to_have_value("3")
    report.go_back()
    expect(report.locator("[data-mistake]")).to_be_attached()
    expect(link).to_be_in_viewport()


def test_try_again_is_beside_a_mistake_in_both_tabs_and_back_returns_to_it(report):
    expect(report.locator('.decision [data-action="try-again"]')).to_be_visible()
    report.tap("[data-mistake]")
    report.tap('.comment [data-action="try-again"]')
    expect(report.locator("[data-rack] [data-tile]")).to_have_count(22)
    report.go_back()
    expect_better(report)
    expect(report.locator('.comment [data-action="try-again"]')).to_be_enabled()


def test_the_address_catches_up_after_the_browser_refused_to_change_it(report):
    report.tap("[data-mistake]")
    report.evaluate("() => { history.replaceState = () => { throw new DOMException('', 'SecurityError') } }")
    report.tap('[data-show="played"]')
    expect(report.locator('[data-show="played"]')).to_have_attribute("aria-pressed", "true")
    report.evaluate("delete history.replaceState")
    report.wait_for_url(lambda url: "show=better" not in url)


def after_the_first_hand(server, new_page, names, is_seated=True):
    code, tokens = stage_match(server, [played_out(dealt(1))], names, length=3)
    store_review(server, code, 1, 0, Review((), 0, 0, 0, 0))
    return Player.seated(new_page(PHONE, "en"), server, code, is_seated and tokens[0]).page


def coach_beside(table):
    with table.expect_popup() as opened:
        table.tap('[data-action="review"]')
    expect(opened.value.locator('[data-split="hand"]')).to_be_visible()
    return opened.value


@pytest.mark.parametrize(("other", "is_seated"), [(None, True), ("Can", False)])
def test_with_no_seat_to_lose_the_coach_takes_the_tables_tab(server, new_page, other, is_seated):
    page = after_the_first_hand(server, new_page, ("Ayşe", other, None, None), is_seated)
    page.tap('[data-action="review"]')
    page.get_by_label("Back to the table").tap()
    expect(page.locator("dialog.result")).to_be_visible()
    assert page.context.pages == [page]


def test_among_people_the_table_stays_open_and_the_way_back_closes_the_coach(server, new_page):
    table = after_the_first_hand(server, new_page, ("Ayşe", "Can", None, None))
    coach = coach_beside(table)
    expect(coach.get_by_text("The match goes on")).to_be_visible()
    coach.tap('[data-action="steps"]')
    coach.reload()
    with coach.expect_event("close"):
        coach.get_by_label("Back to the table").evaluate("(link) => setTimeout(() => link.click(), 50)")
    assert table.context.pages == [table]
    expect(table.locator("dialog.result")).to_be_visible()


@pytest.mark.parametrize(
    "leave", [lambda table: table.close(), lambda table: table.goto("about:blank")], ids=["closed", "left"]
)
def test_once_the_tables_tab_is_gone_the_way_back_opens_the_table(server, new_page, leave):
    table = after_the_first_hand(server, new_page, ("Ayşe", "Can", None, None))
    coach = coach_beside(table)
    leave(table)
    coach.get_by_label("Back to the table").tap()
    expect(coach.locator("dialog.result")).to_be_visible()
