"""Coming and going, as the table's page shows it."""

from playwright.sync_api import expect

from tests.ended_matches import dealt, played_out, stage_match
from tests.seated import FRESH_HAND
from tests.web.lobbies import open_table_dialog, place
from tests.web.looks import assert_sound
from tests.web.player import Player
from tests.web.toasts import expect_toast, keep_toasts

TWO = ("Ayşe", "Can", None, None)


def test_the_rules_open_over_the_table_so_the_reader_stays(server, new_page):
    code, tokens = stage_match(server, [FRESH_HAND], TWO)
    page = (
        Player.seated(new_page((390, 844), "en"), server, code, tokens[0]).press("menu").choose("rules").page
    )
    expect(page.locator("dialog.rules .tile").first).to_be_visible()
    assert server.api(f"/api/tables/{code}")["seats"][0]["online"]
    assert_sound(page)


def test_the_clock_can_be_called_on_a_host_who_does_not_move(new_server, new_page):
    with new_server() as server:
        code, tokens = stage_match(server, [FRESH_HAND], TWO)
        host, guest = Player.seated(new_page(language="en"), server, code, tokens[0]), new_page()
        guest.clock.install()
        guest = Player.seated(guest, server, code, tokens[1])
        expect(guest.control("call-clock")).to_have_count(0)
        keep_toasts(host.page)
        # Running every timer instead would give the socket up, and its next state would set the time back.
        guest.page.clock.fast_forward(21_000)
        guest.press("call-clock")
        expect_toast(host.page, "The clock was called on you")
        expect(host.plate(0).locator(".plate-clock")).to_be_visible()
        server.clock.skip(32)
        expect(guest.page.locator(".game[data-own-turn]")).to_be_visible()


def test_yesterdays_match_waits_and_asks_and_who_returns_is_told_what_was_played(new_server, new_page):
    with new_server() as server:
        code, tokens = stage_match(server, [FRESH_HAND], TWO)
        server.clock.skip(12 * 3600)
        first = Player.seated(new_page((844, 390), "en"), server, code, tokens[1])
        expect(first.page.locator(".prompt")).to_contain_text("The match is waiting for Ayşe.")
        first.press("go-on")
        expect(first.page.locator(".game[data-own-turn]")).to_be_visible()

        back = Player.seated(new_page(language="en"), server, code, tokens[0])
        thrown = first.pile(3).get_attribute("aria-label").split(",")[0]
        expect(back.page.locator("dialog.missed li")).to_contain_text([f"discarded {thrown}"])
        back.choose("carry-on").page.reload()
        back.settle().press("sort-melds")
        expect(back.page.locator("dialog")).to_have_count(0)


def test_take_over_outlasts_a_reload_is_one_persons_and_can_be_cancelled(server, new_page):
    code, tokens = stage_match(server, [FRESH_HAND], length=3)
    Player.seated(new_page(), server, code, tokens[0])
    can, deniz = (Player.seated(new_page(language="en"), server, code) for _ in range(2))
    for each in (can, deniz):
        open_table_dialog(each.page)
    can.page.get_by_label("Your name").fill("Can")
    place(can.page, 2).get_by_role("button", name="Take over").click()
    expect(place(deniz.page, 2)).to_contain_text("Can sits when this hand ends")
    expect(place(deniz.page, 2).locator('[data-action="sit"]')).to_have_count(0)

    can.page.reload()
    can.press("claimed")
    place(can.page, 2).locator('[data-action="cancel-claim"]').click()
    expect(place(deniz.page, 2).locator('[data-action="sit"]')).to_be_visible()


def test_the_sheet_the_result_and_the_coach_name_whoever_played_the_hand(server, new_page, no_queued_work):
    code, tokens = stage_match(server, [played_out(dealt(1))], TWO, length=3)
    can = Player.seated(new_page(language="en"), server, code, tokens[1]).page
    can.keyboard.press("Escape")
    open_table_dialog(can)
    can.click('[data-action="leave"]')
    can.click('[data-action="confirm"]')
    expect(can.locator('[data-list="past"]')).to_contain_text("You played 1 of 3 hands")

    deniz = Player.seated(new_page(language="en"), server, code)
    deniz.page.keyboard.press("Escape")
    open_table_dialog(deniz.page)
    deniz.page.get_by_label("Your name").fill("Deniz")
    place(deniz.page, 1).get_by_role("button", name="Take over").click()
    expect(deniz.plate(0).locator(".plate-name")).to_have_text("Deniz")
    deniz.press("result")
    expect(deniz.page.locator(".result-name").nth(1)).to_have_text("Can")
    expect(deniz.page.locator("dialog.result .own")).to_have_count(0)
    deniz.choose("sheet")
    expect(deniz.page.locator(".sheet tbody td small")).to_have_text(["Can"])
    deniz.page.goto(f"{server.url}/t/{code}/review?hand=1&seat=1")
    expect(deniz.page.locator('[name="seat"] :checked')).to_have_text("Can")
