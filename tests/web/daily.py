"""Someone who plays the daily deal on its pages."""

from playwright.sync_api import expect

from tests.web.player import Player

OFFER = '[data-action="daily"]'
RESULT = "dialog.daily-result"
INSTANT = """localStorage.setItem(
  `okey101${location.pathname === "/" ? "." : ` ${location.pathname} `}quick-settings`, JSON.stringify(
  { hands: 1, teams: false, rules: {}, clock: 0, aids: true, listed: false, pace: "instant" }))"""


def tap_daily(page, url):
    """From the start page, with bots that do not pause."""
    page.goto(url)
    page.evaluate(INSTANT)
    page.click(OFFER)
    page.locator(".game[data-own-turn], dialog[open]").first.wait_for()
    return Player(page).settle()


def play_to_result(player):
    page = player.page
    while not page.locator(RESULT).count():
        page.locator(f".game[data-own-turn]:not([data-busy]), dialog.result, {RESULT}").first.wait_for()
        player.act()
    expect(figure(page, "streak")).to_be_visible()
    return page.locator(".daily-score b").inner_text()


def figure(page, name):
    return page.locator(f'[data-figure="{name}"] dd')
