import re

import pytest
from playwright.sync_api import expect

from okey101.locales import say, tile_name
from tests.browsers import serious_axe_faults
from tests.retries.mistakes import DAY, blunder, played_by
from tests.web.looks import SCREENS, wait_for_frame
from tests.web.people import call, named
from tests.web.player import Player

COMPILING_MS = 500_000
COVERED = """(panel) => {
  const over = document.querySelector(panel).getBoundingClientRect();
  return [...document.querySelectorAll(".game :is(.meld, .pile, .centre, [data-rack])")].filter((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const isAcross = left < over.right - 1 && right > over.left + 1;
    const isUnder = isAcross && top < over.bottom - 1 && bottom > over.top + 1;
    return isUnder || left < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  }).map((node) => node.className);
}"""


def after_a_blunder(page, server):
    player = call(named(page, server, "Ayşe"), "/api/player")["player"]["id"]
    return played_by(server, player, blunder().hand, {blunder().move: 90.0})


def at_the_try(page):
    expect(page.locator(".retry-task .tile")).to_be_visible()
    expect(page.locator('[data-action="sort-melds"]')).not_to_have_class(re.compile("primary"))
    return Player(page).settle()


def discard(page, tile):
    """Gives the panel, once it has the verdict."""
    player = at_the_try(page)
    player.tap(player.tile(tile))
    player.press("discard")
    if tile == blunder().wrong:
        player.choose("confirm")
    expect(panel := page.locator(".retry-verdict[data-grade]")).to_be_visible(timeout=COMPILING_MS)
    return panel


def test_from_the_coach_through_a_wrong_and_a_right_try_to_the_next_day(new_server, new_page):
    _, move, drawn, wrong, right = blunder()
    with new_server() as server:
        page = new_page((390, 844), "en")
        code = after_a_blunder(page, server)
        page.goto(f"{server.url}/t/{code}/review?hand=1&seat=0&move={move}")
        page.click('[data-action="try-again"]', timeout=COMPILING_MS)
        expect(page.locator(".retry-task .tile")).to_have_attribute("aria-label", tile_name("en", drawn))
        at_the_try(page)
        expect(page.locator("[data-rack] .fresh")).to_have_attribute("data-tile", drawn)

        panel = discard(page, wrong)
        expect(panel).to_contain_text(re.compile(r"Still a mistake.*\d+ points lost"))
        expect(panel.locator(".why")).to_be_hidden()
        worth = page.locator(".total b").inner_text()
        expect(better := panel.locator("li .tile")).to_be_hidden()
        page.reload()
        page.click('[data-action="show-better"]')
        expect(page.locator(".total b")).to_have_text(worth)
        expect(panel.locator(".why")).to_contain_text("101")
        expect(better).to_have_attribute("aria-label", tile_name("en", right))
        page.click('[data-action="again"]')
        expect(discard(page, right)).to_contain_text(say("en", "retry.comes_back"))
        expect(panel).to_have_attribute("data-grade", "right")
        at_the_coach = re.compile(f"/t/{code}/review.*move={move}")
        page.go_back()
        expect(page).to_have_url(at_the_coach)
        page.go_forward()
        page.click('[data-action="to-coach"]')
        expect(page).to_have_url(at_the_coach)

        page.clock.install()
        with page.expect_response("**/api/retries") as asked:
            page.goto(server.url)
        assert asked.value.json() == {"due": []}
        expect(offer := page.locator('[data-action="retries"]')).to_be_hidden()
        server.clock.skip(DAY)
        page.clock.fast_forward(61_000)
        expect(offer).to_contain_text("1 mistake to try again")
        offer.click()
        expect(discard(page, right)).to_contain_text(say("en", "retry.learned"))
        page.click('.retry-verdict [data-action="home"]')
        assert call(page, "/api/retries") == {"due": []}


def test_a_try_that_draws_is_judged_at_once_and_says_why_no_tile_came(server, new_page):
    page = new_page(language="en")
    wanted = {"code": after_a_blunder(page, server), "hand": 1, "move": blunder().move - 1}
    page.goto(f"{server.url}/t/{call(page, '/api/retries', wanted)['code']}")
    player = at_the_try(page)
    rack = player.rack
    player.press("draw")
    expect(page.locator(".retry-verdict")).to_contain_text(
        say("en", "retry.draw_hidden"), timeout=COMPILING_MS
    )
    assert player.rack == rack


@pytest.mark.parametrize(("size", "language"), SCREENS)
def test_the_task_and_the_verdict_cover_nothing(new_server, new_page, size, language):
    with new_server() as server:
        page = new_page(size, language)
        after_a_blunder(page, server)
        server.clock.skip(DAY)
        page.goto(server.url)
        page.click('[data-action="retries"]')
        at_the_try(page)
        wait_for_frame(page)
        assert page.evaluate(COVERED, ".retry-task") == []
        discard(page, blunder().wrong)
        page.click('[data-action="show-better"]')
        wait_for_frame(page)
        assert page.evaluate(COVERED, ".retry-verdict") == []
        expect(page.locator(".retry-verdict li").last).to_be_in_viewport(ratio=0.9)
        expect(page.locator('[data-action="to-coach"]')).to_be_in_viewport(ratio=1)
        assert serious_axe_faults(page) == []


def test_the_task_moves_on_once_the_discard_is_taken(server, new_page):
    page = new_page(language="en")
    wanted = {"code": after_a_blunder(page, server), "hand": 1, "move": blunder().move - 1}
    page.goto(f"{server.url}/t/{call(page, '/api/retries', wanted)['code']}")
    player = at_the_try(page)
    player.press("take")
    player.choose("confirm")
    expect(page.locator(".retry-task")).to_have_text(say("en", "retry.task_go_on"))
