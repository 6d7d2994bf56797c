"""What the site stores: two tabs, a full or closed store, and the backup."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser_host.test_backup import FIRST_FORMAT
from tests.site.visitor import install, on_turn, saved_file, start_match, start_pad
from tests.web.pad_page import PHONE, PLAIN, PadPage

pytestmark = pytest.mark.slow


@pytest.fixture
def page(static_host, new_page):
    return install(new_page(PHONE, "en"), static_host)


def restore(page, content):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    page.locator("[data-restored]").evaluate("(outcome) => { outcome.textContent = '' }")
    page.set_input_files("input[type=file]", file)
    return page.locator("[data-restored]")


def known_match(page):
    """In a random deal a bot may finish within the test's turns. This rack holds the indicator's twin."""
    backup = json.loads(FIRST_FORMAT)
    match_alone = json.dumps(backup | {"rows": backup["rows"][:1]})
    expect(restore(page, match_alone.encode())).to_contain_text("restored: 1")
    page.click("[data-list=unfinished] a")
    return on_turn(page)


def test_two_tabs_follow_one_match_and_a_closed_one_loses_nothing(page, static_host):
    first = known_match(page)
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    second = on_turn(other_tab)
    # Both tabs also race to make each move of the bots.
    for mover, follower in ((first, second), (second, first)):
        mover.play_turn()
        on_turn(mover.page)
        expect(follower.page.locator(".game")).to_have_attribute("data-step", str(mover.step))
        assert sorted(on_turn(follower.page).rack) == sorted(mover.rack)
    rack, step = sorted(first.rack), first.step
    page.close()
    other_tab.goto(static_host.url)
    other_tab.click("[data-list=unfinished] a")
    again = on_turn(other_tab)
    assert (sorted(again.rack), again.step) == (rack, step)


def fail_writes(page, with_error):
    """The browser's own error for a full disk, at the moment that the test chooses."""
    (engine,) = page.workers
    engine.evaluate(
        """(name) => {
          const put = (self.realPut ??= IDBObjectStore.prototype.put);
          IDBObjectStore.prototype.put = name ? () => { throw new DOMException("", name); } : put;
        }""",
        with_error,
    )


def test_a_move_that_finds_no_room_is_not_shown_as_made(page):
    player = known_match(page)
    player.press("draw").press("show")
    rack, step = sorted(player.rack), player.step
    fail_writes(page, "QuotaExceededError")
    player.tap(page.locator("[data-rack] [data-tile]:not(.fined)").last).press("discard")
    expect(player.toast).to_contain_text("no room left")
    assert (sorted(player.settle().rack), player.step) == (rack, step)
    page.reload()
    player = on_turn(page)
    assert (sorted(player.rack), player.step) == (rack, step)


def test_a_pads_entry_that_finds_no_room_stays_in_its_form(page, static_host):
    pad = start_pad(page, static_host.url)
    expect(pad.scores()).to_have_text(PLAIN)
    fail_writes(page, "QuotaExceededError")
    pad.enter_example()
    pad.act("save-hand")
    expect(pad.problem).to_contain_text("no room left")
    fail_writes(page, None)
    pad.save()
    expect(pad.scores(2)).to_have_text(PLAIN)


def test_a_match_that_is_taken_off_the_list_is_deleted(page, static_host):
    table = start_match(page).page.url
    page.goto(static_host.url)
    page.get_by_label("Remove from the list").click()
    page.click("[data-action=confirm]")
    expect(page.locator("[data-list=unfinished]")).to_be_hidden()
    page.goto(table)
    expect(page.locator(".door")).to_contain_text("no such game")


def test_files_that_were_cleared_are_stored_again_before_it_says_that_it_is_ready(page, static_host):
    clear = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
    page.evaluate(clear)
    install(page, static_host)
    static_host.stop()
    assert len(start_match(page).rack) >= 21


def test_a_device_without_room_for_the_download_is_told(static_host, new_page):
    page = new_page(PHONE, "en")
    quota = {"origin": f"http://127.0.0.1:{static_host.port}", "quotaSize": 1_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(static_host.url)
    expect(page.locator("[data-offline=full]")).to_contain_text("no room")


def test_a_browser_that_refuses_storage_is_told_and_still_has_the_rules(static_host, new_page):
    page = new_page(PHONE, "en")
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }")
    page.goto(static_host.url)
    expect(page.locator(".start-play [role=alert]")).to_contain_text("does not let the game save")
    page.click("[data-action=quick-play]")
    expect(page.locator(".toast")).to_contain_text("does not let the game save")
    page.get_by_role("link", name="How to play").click()
    expect(page.locator(".chapters .tile").first).to_be_visible()


def test_the_browser_is_asked_to_keep_the_storage(page):
    page.add_init_script("""navigator.storage.persist = async () => localStorage.setItem("kept", "yes");
        navigator.storage.persisted = async () => "kept" in localStorage;""")
    page.reload()
    expect(page.locator("[data-device]")).to_contain_text("may clear them")
    start = page.url
    page.click("[data-action=quick-play]")
    page.wait_for_url("**/t/?code=*")
    page.goto(start)
    expect(page.locator("[data-device]")).to_contain_text("agreed to keep them")


def test_a_backup_takes_games_to_another_device_and_never_undoes_a_move(page, static_host, new_page):
    rack = sorted(known_match(page).rack)
    pad_address = start_pad(page, static_host.url).page.url
    expect(PadPage(page).scores()).to_have_text(PLAIN)
    page.goto(static_host.url)
    backup = saved_file(page, "backup").path().read_bytes()

    other = install(new_page(PHONE, "en"), static_host)
    expect(restore(other, backup[: len(backup) // 2])).to_contain_text("not a 101 Okey backup")
    # As an editor on Windows saves it.
    resaved = json.dumps(json.loads(backup), indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    expect(restore(other, resaved)).to_have_text("Games and pads restored: 2.")
    other.click("[data-list=unfinished] a")
    player = on_turn(other)
    assert sorted(player.rack) == rack
    player.play_turn()
    step = on_turn(other).step
    expect(PadPage(other).visit(pad_address).scores()).to_have_text(PLAIN)

    other.goto(static_host.url)
    expect(restore(other, backup)).to_have_text("The backup has nothing new.")
    other.click("[data-list=unfinished] a")
    assert on_turn(other).step == step
