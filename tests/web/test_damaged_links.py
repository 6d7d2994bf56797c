"""Links as chat apps and hurried copying leave them."""

import pytest
from playwright.sync_api import expect

from tests.pads.entries import create_pad
from tests.web.loading import expect_rack
from tests.web.lobbies import create_table
from tests.web.looks import assert_sound
from tests.web.pad_page import PHONE, PadPage


@pytest.fixture
def page(new_page):
    return new_page(PHONE, "en")


@pytest.fixture
def table(server):
    return create_table(server, bots=["novice"] * 3)


@pytest.mark.parametrize("form", ["{code}/#{token}", "{code}#{token}).", "{code}%23{token}"])
def test_a_seats_link_that_is_whole_opens_the_seat(server, page, table, form):
    page.goto(f"{server.url}/t/{form.format(**table)}")
    expect_rack(page)
    expect(page).to_have_url(f"{server.url}/t/{table['code']}")


@pytest.mark.parametrize("kept", [0, 42])
def test_a_seats_link_that_is_cut_short_says_so_before_it_lets_one_watch(server, page, table, kept):
    page.goto(f"{server.url}/t/{table['code']}#{table['token'][:kept]}")
    expect(page.locator(".dead-end")).to_contain_text("cannot open your seat")
    assert_sound(page)
    page.reload()
    page.tap('[data-action="open-anyway"]')
    expect(page.locator(".game[data-watching]")).to_be_visible()
    expect(page).to_have_url(f"{server.url}/t/{table['code']}")


def test_the_whole_link_works_in_the_tab_that_explained_the_cut_one(server, page, table):
    link = f"{server.url}/t/{table['code']}#{table['token']}"
    page.goto(link[:-5])
    expect(page.locator(".dead-end")).to_be_visible()
    page.goto(link)
    expect_rack(page)


def test_a_keepers_link_that_is_cut_short_says_so(server, page):
    code, token = create_pad(server)
    page.goto(f"{server.url}/yazboz/{code}#{token[:30]}")
    expect(page.locator(".dead-end")).to_contain_text("does not let you write")
    page.tap('[data-action="open-anyway"]')
    expect(page.locator(".headline")).to_contain_text("Watching")


def test_a_keepers_link_with_a_full_stop_writes(server, page):
    code, token = create_pad(server)
    PadPage(page).visit(f"{server.url}/yazboz/{code}#{token}.")
    expect(page.locator('[data-action="write-hand"]')).to_be_visible()


def test_a_private_link_with_a_wrong_token_says_so(server, page, table):
    # The toast stays for as long as the clock stands still.
    page.clock.install(time=0)
    page.clock.pause_at(60)
    for path in f"t/{table['code']}", f"yazboz/{create_pad(server)[0]}":
        page.goto(f"{server.url}/{path}#{'x' * 43}")
        expect(page.locator(".toast")).to_contain_text("wrong or out of date")


def test_a_devices_link_that_is_cut_short_says_so(server, page):
    page.goto(f"{server.url}/me#ABCDEFG")
    expect(page.get_by_role("alert")).to_contain_text("this has 7")


@pytest.mark.parametrize(
    ("path", "words"),
    [("/t/ABC", "table’s code has six"), ("/yazboz/AB", "pad’s code has six"), ("/a/b/c", "no such page")],
)
def test_an_address_that_leads_nowhere_explains_and_leads_home(server, page, path, words):
    assert page.goto(server.url + path).status == 404
    expect(page.locator(".dead-end")).to_contain_text(words)
    assert_sound(page)
    page.tap('[data-action="home"]')
    expect(page.locator('[data-action="quick-play"]')).to_be_visible()
