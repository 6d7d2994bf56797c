"""From one build of the site to the next."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect

from tests.site.visitor import install, on_turn, start_match, start_pad
from tests.static_host import PROJECT, build_site
from tests.web.pad_page import PHONE, PLAIN, PadPage

pytestmark = pytest.mark.slow

OLD, NEW = "No connection needed", "The next build"
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const coming = registration.installing ?? registration.waiting;
  while (coming && !["activated", "redundant"].includes(coming.state))
    await new Promise((changed) => { coming.onstatechange = changed; });
}"""


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """Built from a copy of the source with one message changed, which is in the pages and in the engine."""
    source = tmp_path_factory.mktemp("source")
    shutil.copytree(PROJECT / "src/okey101", source / "okey101", ignore=shutil.ignore_patterns("__pycache__"))
    words = source / "okey101/locales/en/site.json"
    words.write_text(json.dumps(json.loads(words.read_bytes()) | {"tagline": NEW}), encoding="utf-8")
    return build_site(tmp_path_factory.mktemp("next"), os.environ | {"PYTHONPATH": str(source)})


@pytest.fixture
def page(static_host, new_page):
    return install(new_page(PHONE, "en"), static_host)


def test_a_new_version_waits_for_the_hand_and_opens_what_the_old_one_stored(page, static_host, next_site):
    pad_address = start_pad(page, static_host.url).page.url
    expect(PadPage(page).scores()).to_have_text(PLAIN)
    page.goto(static_host.url)
    rack = sorted(start_match(page, hands=3).rack)
    old_engine = page.workers[0].url

    static_host.folder, static_host.asked = next_site, []
    page.evaluate(LOOK_FOR_UPDATE)
    static_host.stop()
    assert any(path.endswith("game.zip") for path in static_host.asked)
    assert not any(path.endswith((".wasm", "numpy.zip")) for path in static_host.asked)

    # With every tab closed, a browser by itself would now serve the new version.
    closed, page = page, page.context.new_page()
    closed.close()
    page.goto(static_host.url)
    expect(page.locator("[data-update]")).to_contain_text("once you have finished the hand")
    expect(page.locator(".tagline")).to_contain_text(OLD)
    page.click("[data-list=unfinished] a")
    player = on_turn(page)
    assert (sorted(player.rack), page.workers[0].url) == (rack, old_engine)
    while not page.locator("dialog.result").count():
        page.locator(".game[data-own-turn]:not([data-busy]), dialog.result").first.wait_for()
        if player.on_turn:
            player.play_turn()
    scores = page.locator(".result-score b").all_inner_texts()

    page.goto(static_host.url, wait_until="commit")
    expect(page.locator(".tagline")).to_have_text(NEW)
    page.click("[data-list=unfinished] a")
    expect(page.locator(".result-score b")).to_have_text(scores)
    assert page.workers[0].url != old_engine
    page.click("dialog.result [data-action=next-hand]")
    on_turn(page)
    expect(PadPage(page).visit(pad_address).scores()).to_have_text(PLAIN)


def test_a_version_that_does_not_come_whole_does_not_come_at_all(page, static_host, next_site):
    static_host.folder = next_site
    static_host.before_answer = lambda path: path.endswith("game.zip") and b"An error page"
    page.evaluate(LOOK_FOR_UPDATE)
    assert sum(path.endswith("game.zip") for path in static_host.asked) > 1
    static_host.stop()
    page.reload()
    expect(page.locator(".tagline")).to_contain_text(OLD)
    assert len(start_match(page).rack) >= 21


def test_an_update_is_offered_and_waits_for_other_tabs(page, static_host, next_site):
    other_tab = page.context.new_page()
    other_tab.goto(f"{static_host.url}rules/")
    static_host.folder = next_site
    page.evaluate(LOOK_FOR_UPDATE)
    page.click("[data-action=update]")
    expect(page.locator(".toast")).to_contain_text("other tabs")
    other_tab.close()
    page.goto(static_host.url, wait_until="commit")
    expect(page.locator(".tagline")).to_have_text(NEW)
    count = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
    files = {file.read_bytes() for file in next_site.rglob("*.*") if file.suffix != ".html"}
    # The note of the current release takes the place of sw.js.
    assert page.evaluate(count) == len(files)
