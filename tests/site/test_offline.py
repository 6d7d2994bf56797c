"""The built site in a subfolder. After the first visit its host is stopped."""

import threading

import pytest
from playwright.sync_api import expect

import okey101
from tests.browsers import LAN_HOST, serious_axe_faults
from tests.site.visitor import install, links_out, on_turn, saved_file, start_match, start_pad
from tests.web.pad_page import PHONE, PLAIN
from tests.web.test_can_i_open import type_in

pytestmark = pytest.mark.slow


@pytest.fixture
def page(static_host, new_page):
    page = install(new_page(PHONE, "en"), static_host)
    static_host.stop()
    failed = []
    page.on("requestfailed", lambda request: "ABORTED" in request.failure or failed.append(request.url))
    page.reload()
    yield page
    assert failed == []


def test_a_match_against_experts_with_a_reload_a_hint_a_review_and_its_records(page, static_host):
    player = start_match(page, "Expert", hands=3)
    if player.can_draw:
        player.press("draw")
    player.press("sort-melds")
    slots, step = player.slots, player.step
    page.reload()
    player = on_turn(page)
    assert (player.slots, player.step, player.can_draw) == (slots, step, False)

    player.press("hint")
    expect(page.locator("dialog[open] .tile").first).to_be_visible()
    page.keyboard.press("Escape")
    while not page.locator("dialog.result").count():
        page.locator(".game[data-own-turn]:not([data-busy]), dialog.result").first.wait_for()
        if player.on_turn:
            player.play_turn()
    expect(page.locator("[data-verdict]")).to_have_count(0)
    player.play_match()
    standings = player.standings
    assert links_out(page, static_host.url) == []

    page.get_by_role("link", name="Home").last.click()
    page.click("[data-list=past] [data-table] button")
    records = okey101.read_records(saved_file(page, "records").path())
    totals = [[each.total for each in okey101.score(okey101.replay(record))] for record in records]
    assert len(totals) == 3
    assert sorted(map(sum, zip(*totals, strict=True))) == standings

    page.locator(".past-hands a").last.click()
    expect(page.locator(".report")).to_contain_text("The whole match", timeout=120_000)
    expect(page.locator(".thinking")).to_have_count(0, timeout=120_000)
    page.reload()
    expect(page.locator("select[name=hand]")).to_have_value("3")
    assert links_out(page, static_host.url) == []

    page.get_by_label("Back to the table").click()
    finished = page.url
    page.click("[data-action=rematch]")
    on_turn(page)
    assert page.url != finished


def test_a_pad_is_kept_reloaded_listed_and_saved_as_a_spreadsheet(page, static_host):
    pad = start_pad(page, static_host.url)
    expect(pad.scores()).to_have_text(PLAIN)
    page.reload()
    pad.fine(1, "okey_discarded")
    expect(pad.totals).to_have_text(["−101", "125", "10", "202"])
    expect(page.locator("[data-action=share]")).to_have_count(0)
    pad.act("settings")
    sheet = saved_file(page, "csv").path().read_bytes()
    assert sheet.startswith(b"\xef\xbb\xbf")
    assert b"-101,24,10,202" in sheet
    page.keyboard.press("Escape")
    page.locator(".page-bar a").click()
    expect(page.locator(".known-pad")).to_contain_text("125")
    assert links_out(page, static_host.url) == []


def test_can_i_open(page):
    page.get_by_role("link", name="Can I open?").click()
    type_in(page, "mavi 5", "kırmızı 10-13 siyah-mavi-sarı 13 siyah 9-11 mavi 2")
    expect(page.locator(".verdict")).to_have_text("Yes: 115 in melds.")
    type_in(page, "mavi 5", "kırmızı 14")
    expect(page.locator("dialog [role=alert]")).to_contain_text("14")


def test_nothing_that_needs_a_server_is_offered_and_the_rules_are_there(page, static_host):
    expect(page.locator("[data-action=quick-play]")).to_be_visible()
    for action in ("play-people", "new-friends-table", "me"):
        expect(page.locator(f"[data-action={action}]")).to_have_count(0)
    assert links_out(page, static_host.url) == []
    assert "checked" not in page.inner_text("body")
    assert serious_axe_faults(page) == []

    page.goto(f"{static_host.url}rules?rules=kahvehane")
    page.click("[data-action=adopt-rules]")
    page.click("[data-action=send-rules]")
    expect(page.locator("dialog input")).to_have_value(f"{static_host.url}rules/?rules=kahvehane")
    page.goto(static_host.url)
    expect(page.locator("[data-action=quick-play]")).to_contain_text("Coffee house")

    player = start_match(page)
    player.press("menu").choose("rules")
    expect(page.locator("dialog.rules .tile").first).not_to_have_css("background-image", "none")
    page.keyboard.press("Escape")
    player.press("menu").choose("manage")
    expect(page.locator("dialog.manage details")).to_have_count(1)
    expect(page.locator("[data-action=leave]")).to_have_count(0)


def test_an_address_of_another_devices_game_is_explained(page, static_host):
    for place in ("t/", "t/review/", "yazboz/"):
        page.goto(f"{static_host.url}{place}?code=ABCDEF")
        expect(page.locator("body")).to_contain_text("This device has no such game")


def test_the_start_page_and_the_rules_work_while_the_download_shows_its_progress(static_host, new_page):
    held = threading.Event()
    static_host.before_answer = lambda path: path.endswith(".wasm") and held.wait(120) and None
    page = new_page(PHONE, "en")
    page.goto(static_host.url)
    # All but the one large file, which is over half of the whole.
    progress = "() => { const bar = document.querySelector('progress'); return bar?.position > 0.3 }"
    page.wait_for_function(progress)
    page.get_by_role("link", name="How to play").click()
    expect(page.locator(".chapters .tile").first).to_be_visible()
    page.locator(".page-bar a").click()
    page.click("[data-action=quick-play]")
    page.wait_for_url("**/t/?code=*")
    page.wait_for_function(progress)
    held.set()
    expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()
    expect(page.locator(".site-status")).to_have_count(0)
    assert sum(path.endswith(".wasm") for path in static_host.asked) == 1


def test_a_cut_download_is_said_and_goes_on_where_it_was(static_host, new_page):
    static_host.before_answer = lambda path: path.endswith("game.zip") and b"PK, and no more"
    page = new_page(PHONE, "en")
    page.goto(static_host.url)
    expect(page.locator("[data-offline=cut]")).to_contain_text("did not finish")
    page.click("[data-action=quick-play]")
    expect(page.locator(".site-status")).to_contain_text("could not start")
    static_host.before_answer = lambda path: None
    page.click("[data-action=start-again]")
    expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()


def test_a_download_that_stalls_does_not_hold_up_the_first_game(static_host, new_page):
    held = threading.Event()
    static_host.before_answer = lambda path: path.endswith("icon-180.png") and held.wait(120) and None
    page = new_page(PHONE, "en")
    page.goto(static_host.url)
    page.click("[data-action=quick-play]")
    expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible(timeout=90_000)
    held.set()


def test_over_plain_http_it_plays_and_says_that_it_needs_its_host(static_host, new_page):
    page = new_page(PHONE, "en")
    page.goto(static_host.url.replace("127.0.0.1", LAN_HOST))
    expect(page.locator("[data-offline=unsupported]")).to_contain_text("HTTPS")
    player = start_match(page)
    step = player.step
    player.play_turn()
    assert player.step > step


def test_the_manifest_installs_this_folder(page, static_host):
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert found["errors"] == []
    assert {manifest[key] for key in ("id", "scope", "startUrl")} == {static_host.url}
    assert manifest["display"] == "kStandalone"
    load = "async (url) => Object.assign(new Image(), { src: url }).decode().then(() => true)"
    assert [page.evaluate(load, icon["url"]) for icon in manifest["icons"]] == [True] * 4
