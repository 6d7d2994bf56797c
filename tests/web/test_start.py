import re
import struct
import unicodedata

import pytest
from playwright.sync_api import expect

from tests.ended_matches import dealt, played_out, stage_match
from tests.web.lobbies import create_table, seat_here, table_code
from tests.web.looks import LONG_NAME, MARKUP, SCREENS, assert_sound
from tests.web.toasts import expect_toast, keep_toasts


def test_one_tap_starts_a_match_against_three_bots_and_the_start_page_leads_back_to_it(server, new_page):
    page = new_page((390, 844))
    page.goto(server.url)
    page.tap('[data-action="quick-play"]')
    expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()
    code = table_code(page)
    assert [seat["bot"] for seat in server.api(f"/api/tables/{code}")["seats"]] == [None] + ["greedy"] * 3

    page.go_back()
    row = page.locator('[data-list="unfinished"] a')
    expect(row).to_contain_text("1. el · Botlara karşı")
    row.tap()
    expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()
    assert table_code(page) == code


def test_a_new_table_gets_the_hosts_choices_and_the_next_one_starts_from_them(server, new_page):
    page = new_page(language="en")
    page.goto(server.url)
    page.click('[data-action="new-bots-table"]')
    page.get_by_label("Your name").fill("Şükrü")
    page.check('[data-setting="hands"] [value="5"]')
    page.get_by_role("radio", name="Teams").check()
    page.check('[data-bot="opposite"] [value="novice"]')
    page.get_by_role("dialog").get_by_role("radio", name="Coffee house").check()
    page.get_by_text("Change single rules").click()
    swap = page.locator('[data-option="okey_swap"]')
    expect(swap).to_contain_text("take the okey")
    swap.click()
    expect(swap).to_contain_text("stays where it lies")
    expect(page.get_by_text("They differ from Coffee house in: Okey swap")).to_be_visible()
    page.click('[data-action="create"]')
    first = server.api(f"/api/tables/{table_code(page)}")

    coffee_house = server.api("/api/site")["presets"]["kahvehane"]
    assert first["settings"]["rules"] == {k: v for k, v in coffee_house.items() if k != "okey_swap"}
    assert (first["settings"]["hands"], first["settings"]["teams"]) == (5, True)
    assert [seat["bot"] or seat["name"] for seat in first["seats"]] == ["Şükrü", "greedy", "novice", "greedy"]

    page.goto(server.url)
    expect(page.locator('[data-action="quick-play"]')).to_contain_text("5 hands · Teams · House rules")
    page.click('[data-action="new-friends-table"]')
    expect(page.get_by_label("Your name")).to_have_value("Şükrü")
    page.click('[data-action="create"]')
    assert server.api(f"/api/tables/{table_code(page)}")["settings"] == first["settings"]


def test_a_table_with_friends_does_not_change_the_one_tap_game(server, new_page):
    page = new_page(language="en")
    page.goto(server.url)
    page.click('[data-action="new-friends-table"]')
    page.check('[data-setting="hands"] [value="7"]')
    page.click('[data-action="create"]')
    assert table_code(page)
    page.goto(server.url)
    expect(page.locator('[data-action="quick-play"]')).to_contain_text("3 hands")


def test_a_server_out_of_reach_is_named_and_the_form_is_kept(server, new_page):
    page = new_page(language="en")
    page.goto(server.url)
    page.click('[data-action="new-friends-table"]')
    page.check('[data-setting="hands"] [value="7"]')
    keep_toasts(page)
    page.context.set_offline(True)
    page.click('[data-action="create"]')
    expect_toast(page, "The server cannot be reached")
    page.context.set_offline(False)
    page.click('[data-action="create"]')
    assert server.api(f"/api/tables/{table_code(page)}")["settings"]["hands"] == 7


def test_a_typed_code_leads_to_its_table(server, new_page):
    code = create_table(server)["code"]
    page = new_page()
    page.goto(server.url)
    page.fill('[name="code"]', f" {code[:3].lower()} {code[3:].lower()} ")
    page.keyboard.press("Enter")
    assert table_code(page) == code


def test_a_wrong_code_gets_its_cause_and_stays_in_the_box(server, new_page):
    page = new_page(language="en")
    page.goto(server.url)
    for typed, cause in (
        ("", "has 6 characters"),
        ("ABCDEFG", "has 6 characters"),
        ("ABC0EF", "“0”"),
        (unicodedata.normalize("NFD", "abçdef"), "“Ç”"),
        ("ZZZZZZ", "no table with that code"),
    ):
        page.fill('[name="code"]', typed)
        page.click('[data-action="join"]')
        expect(page.locator(".join [role=alert]")).to_contain_text(cause)
        expect(page.locator('[name="code"]')).to_have_value(typed)


def test_a_listed_table_is_offered_to_strangers_with_no_name_until_it_starts(server, new_page):
    host, stranger = new_page(), new_page((390, 844))
    table = create_table(server, MARKUP, listed=True, teams=True)
    host.goto(f"{server.url}/t/{table['code']}#{table['token']}")
    expect(host.locator('[data-action="start"]')).to_be_visible()
    stranger.clock.install()
    stranger.goto(server.url)
    row = stranger.locator(f'[data-list="listed"] [data-table="{table["code"]}"]')
    expect(row).to_have_text(f"Masa {table['code']} · 3 kişilik yer var3 el · Eşli · Standart")
    expect(row.locator("a")).to_have_attribute("href", f"/t/{table['code']}")
    host.click('[data-action="start"]')
    expect(host.locator(".game")).to_be_visible()
    stranger.clock.fast_forward("05")
    expect(row).to_have_count(0)


def test_a_past_match_shows_its_standings_and_leads_to_the_coach_and_the_records(server, new_page):
    code, tokens = stage_match(
        server, [played_out(dealt(seed)) for seed in (1, 2, 3)], (MARKUP, "Can", None, None)
    )
    page = new_page(language="en")
    seat_here(page, server, {code: (tokens[1], 1), "ZZZZZZ": (tokens[0], 0)})
    page.goto(server.url)
    page.locator('[data-list="past"] button', has_text=MARKUP).click()

    standings = server.api(f"/api/tables/{code}")["standings"]
    totals = [str(side["total"]).replace("-", "−") for side in standings]
    expect(page.locator(".past-standings td:last-child")).to_have_text(totals)
    with page.expect_download() as download:
        page.click('[data-action="records"]')
    assert len(download.value.path().read_bytes().splitlines()) == 3
    page.wait_for_function("() => !localStorage['okey101.tables'].includes('ZZZZZZ')")
    page.get_by_role("link", name="Hand 2").click()
    expect(page).to_have_url(f"{server.url}/t/{code}/review?hand=2&seat=1")


def test_a_match_to_carry_on_is_listed_however_many_have_ended_since(server, new_page):
    ended = [played_out(dealt(1))]
    tables = [stage_match(server, hands) for hands in [[dealt(2)], *[ended] * 9]]
    page = new_page(language="en")
    seat_here(page, server, {code: (tokens[0], 0) for code, tokens in tables})
    page.goto(server.url)
    page.click('[data-action="older"]')
    expect(page.locator('[data-list="past"] li')).to_have_count(9)
    page.reload()
    expect(page.locator('[data-list="unfinished"] li')).to_have_count(1)

    page.get_by_role("button", name="Remove from the list").click()
    page.click('[data-action="confirm"]')
    expect(page.locator('[data-list="unfinished"]')).to_be_hidden()


def test_the_language_follows_the_browser_and_the_switch_is_remembered(server, new_page):
    page = new_page(language="tr-TR")
    page.goto(server.url)
    expect(page.locator('[data-action="quick-play"]')).to_contain_text("Hemen Oyna")
    page.click('[data-action="language"]')
    page.get_by_role("link", name="How to play").click()
    expect(page.locator("h1")).to_have_text("How to play 101")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_the_page_can_go_on_a_home_screen_and_asks_no_other_host(server, new_page):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.url)
    expect(page.locator('[data-action="quick-play"]')).to_be_visible()
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (read["url"], read["errors"]) == (f"{server.url}/manifest.webmanifest", [])

    manifest = server.api("/manifest.webmanifest")
    assert manifest["display"] == "standalone"
    sizes = set()
    for icon in manifest["icons"]:
        response = page.request.get(server.url + icon["src"])
        assert response.headers["content-type"] == icon["type"]
        if icon["type"] == "image/png":
            assert "{}x{}".format(*struct.unpack(">II", response.body()[16:24])) == icon["sizes"]
            sizes.add(icon["sizes"])
    assert sizes == {"192x192", "512x512"}
    assert all(re.match(f"{server.url}/", url) for url in asked)


@pytest.mark.parametrize(("size", "language"), SCREENS)
def test_the_page_and_its_dialogs_fit_and_are_accessible(server, new_page, size, language):
    names = (LONG_NAME, "W" * 20, LONG_NAME, None)
    tables = [stage_match(server, [hand], names) for hand in (dealt(1), played_out(dealt(1, teams=True)))]
    page = new_page(size, language)
    seat_here(page, server, {code: (tokens[0], 0) for code, tokens in tables})
    page.goto(server.url)
    expect(page.locator('[data-list="past"]')).to_be_visible()
    expect(page.locator('[data-action="quick-play"]')).to_be_in_viewport(ratio=1)
    assert_sound(page)

    page.click('[data-list="past"] li button')
    expect(page.locator(".past-standings")).to_be_visible()
    assert_sound(page)
    page.keyboard.press("Escape")
    page.click('[data-action="new-bots-table"]')
    page.click(".rules-picker summary")
    expect(page.locator('[data-action="create"]')).to_be_in_viewport(ratio=1)
    assert_sound(page)
