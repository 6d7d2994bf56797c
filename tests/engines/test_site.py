"""The static site in WebKit and Firefox, with its host stopped after the first visit."""

from pathlib import Path

import pytest

from tests.engines.browser import poll
from tests.engines.checks import page_faults, wait_for
from tests.engines.dragger import Dragger

pytestmark = pytest.mark.slow

WATCH = Path(__file__).with_name("watch.js").read_text(encoding="utf-8")
OWN_TURN = ".game[data-own-turn]:not([data-busy])"
AGAINST_EXPERTS = """() => {
  const prefix = `okey101 ${location.pathname} `;
  localStorage.setItem(`${prefix}bots`, '["expert", "expert", "expert"]');
  // With the bonus, a rack that holds the indicator would be asked about it.
  const settings = { hands: 1, rules: { indicator_bonus: false }, pace: "instant" };
  localStorage.setItem(`${prefix}quick-settings`, JSON.stringify(settings));
}"""


def arrive(browser, selector):
    """The site's files are checked by their hashes, so watch.js can only come once a page has loaded."""
    poll(lambda: browser.has(selector), selector)
    browser.call(f"() => {{ {WATCH} }}")


def test_a_hand_is_played_against_experts_with_no_host(browser, static_host):
    browser.resize(844, 390)
    browser.visit(static_host.url)
    poll(lambda: browser.has("[data-offline=ready]"), "the download")
    browser.call(AGAINST_EXPERTS)
    static_host.stop()
    browser.visit(static_host.url)
    player = Dragger(browser)
    player.tap("[data-action=quick-play]")
    arrive(browser, OWN_TURN)

    turns = 0
    while not browser.has("dialog.result"):
        assert page_faults(browser, "site hand") == []
        if browser.has('[data-action="draw"][data-lit]'):
            player.draw()
        player.discard()
        turns += 1
        wait_for(browser, f"{OWN_TURN}, dialog.result")
    assert page_faults(browser, "site result") == []
    assert turns >= 1
    browser.visit(static_host.url)
    poll(lambda: browser.has("[data-list=past] [data-table]"), "the past match")
    browser.visit("about:blank")
