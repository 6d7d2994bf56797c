"""The table's dialog during a match: links, freeing a seat, leaving and taking over."""

import pytest
from playwright.sync_api import expect

from tests.ended_matches import dealt, played_out, stage_match
from tests.web.lobbies import open_table_dialog, place
from tests.web.looks import LONG_NAME, SCREENS, assert_sound
from tests.web.player import Player
from tests.web.toasts import expect_toast, keep_toasts

FRIENDS = ("Ayşe", "Can", "Deniz", "Efe")


def test_a_device_link_takes_the_seat_and_its_rack_to_another_device(server, new_page):
    code, tokens = stage_match(server, [dealt(1)], FRIENDS)
    laptop = Player.seated(new_page(language="en"), server, code, tokens[2]).press("sort-pairs")
    open_table_dialog(laptop.page)
    assert tokens[2] not in laptop.page.content()
    laptop.page.get_by_text("Carry on from another device").click()
    link = laptop.page.get_by_label("Link for your other device").input_value()

    phone = new_page((844, 390))
    phone.goto(server.url)
    phone.fill('[name="code"]', link)
    phone.keyboard.press("Enter")
    phone.click('[data-action="confirm"]')
    expect(phone).to_have_url(f"{server.url}/t/{code}")
    assert Player(phone).settle().slots == laptop.slots
    phone.goto(server.url)
    expect(phone.locator('[data-list="unfinished"]')).to_contain_text("Ayşe, Can, Efe")


def test_a_private_link_opened_in_a_tab_that_is_watching_the_table_takes_the_seat(server, new_page):
    code, tokens = stage_match(server, [dealt(1)], FRIENDS)
    page = Player.seated(new_page(), server, code).page
    page.goto(f"{page.url}#{tokens[1]}")
    expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()
    expect(page).to_have_url(f"{server.url}/t/{code}")


def test_a_freed_seat_goes_to_a_bot_and_the_host_who_leaves_hands_on(server, new_page):
    code, tokens = stage_match(server, [dealt(1)], FRIENDS)
    host, freed, heir = (
        Player.seated(new_page(language="en"), server, code, each).page for each in tokens[:3]
    )
    keep_toasts(freed)
    open_table_dialog(host)
    place(host, 1).locator('[data-action="free"]').click()
    host.click('[data-action="confirm"]')
    expect(place(host, 1).locator("b")).to_have_text("Tabby")
    expect(freed.locator("[data-rack] [data-tile]")).to_have_count(0)
    expect_toast(freed, "You no longer have a seat")

    host.click('[data-action="leave"]')
    host.click('[data-action="confirm"]')
    expect(host.locator('[data-action="quick-play"]')).to_be_visible()
    open_table_dialog(heir)
    expect(place(heir, 2)).to_contain_text("you · host")
    expect(place(heir, 3).locator('[data-action="free"]')).to_be_visible()


def test_a_latecomer_takes_over_from_a_bot_between_hands(server, new_page):
    code, _ = stage_match(server, [played_out(dealt(1))], length=3)
    page = Player.seated(new_page(language="en"), server, code).page
    page.keyboard.press("Escape")
    open_table_dialog(page)
    page.get_by_label("Your name").fill("Can")
    place(page, 3).get_by_role("button", name="Take over").click()
    expect(page.locator("dialog.manage")).to_have_count(0)
    assert server.api(f"/api/tables/{code}")["seats"][3]["name"] == "Can"


@pytest.mark.parametrize(("size", "language"), SCREENS)
def test_the_dialogs_fit_and_are_accessible(server, new_page, size, language):
    hand = next(hand for hand in (dealt(seed, teams=True) for seed in range(99)) if hand.board.on_turn == 0)
    code, tokens = stage_match(server, [hand], (LONG_NAME, "W" * 20, None, None))
    page = Player.seated(new_page(size, language), server, code, tokens[0]).page
    open_table_dialog(page)
    page.click('[data-part="move_seat"] summary')
    expect(page.locator('[data-part="move_seat"] .invite')).to_be_visible()
    assert_sound(page)
    page.keyboard.press("Escape")
    page.click('[data-action="chat"]')
    expect(page.locator('dialog[open] [name="chat"]')).to_be_visible()
    assert_sound(page)
