"""Someone who uses the static site."""

import time

from playwright.sync_api import expect

from tests.browsers import PATIENCE_MS
from tests.web.pad_page import PadPage
from tests.web.player import Player

OWN_TURN = ".game[data-own-turn]:not([data-busy])"
_STORED_CODES = """async () => {
  const resultOf = (request) => new Promise((give) => { request.onsuccess = () => give(request.result); });
  const database = await resultOf(indexedDB.open((await indexedDB.databases())[0].name));
  return resultOf(database.transaction("rows").objectStore("rows").getAllKeys());
}"""


def install(page, host):
    """The first visit, until the site says that it needs no connection."""
    page.goto(host.url)
    expect(page.locator("[data-offline=ready]")).to_be_visible()
    return page


def start_match(page, level="Medium", hands=1):
    """From the start page, in English, until it is the player's turn."""
    page.click("[data-action=new-bots-table]")
    page.locator("[data-setting=hands]").get_by_text(str(hands), exact=True).click()
    for side in ("right", "opposite", "left"):
        page.locator(f"[data-bot={side}]").get_by_text(level).click()
    page.locator("dialog").get_by_text("Instant").click()
    page.click("[data-action=create]")
    return on_turn(page)


def on_turn(page):
    page.locator(OWN_TURN).wait_for()
    return Player(page).settle()


def start_pad(page, url):
    """With its first hand written."""
    pad = PadPage(page)
    page.goto(f"{url}yazboz/")
    pad.act("save-settings")
    pad.enter_example()
    pad.save()
    return pad


def saved_file(page, action):
    with page.expect_download() as saving:
        page.click(f"[data-action={action}]")
    return saving.value


def expect_stored(page, codes):
    """Waits until the device holds just these tables. Old ones are removed one by one."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while (stored := page.evaluate(_STORED_CODES)) != sorted(codes):
        assert time.monotonic() < deadline, f"The device holds {stored}"
        time.sleep(0.05)


def links_out(page, url):
    """The page's links that lead out of the site's folder."""
    links = page.locator("a[href]").evaluate_all("(all) => all.map((link) => link.href)")
    return [link for link in links if not link.startswith(url)]
