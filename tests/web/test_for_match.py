"""What the hint and the coach say where the standings change the advice, with a real server's search."""

import pytest
from playwright.sync_api import expect

from okey101.locales import say
from tests.ended_matches import stage_match
from tests.last_hands import FINISH, GAMBLE, at_the_choice, earlier_hands, whole_match
from tests.web.looks import assert_sound
from tests.web.player import Player
from tests.web.test_coach import COMPILING_MS


@pytest.mark.parametrize("language", ["en", "tr"])
def test_the_hint_says_that_it_gambles(server, new_page, language):
    code, tokens = stage_match(server, [*earlier_hands(), at_the_choice()])
    player = Player.seated(new_page((390, 844), language), server, code, tokens[0])
    said = player.page.locator("dialog [data-for-match]")
    # Until the search has loaded, a hint is the plain bot's.
    for _ in range(COMPILING_MS // 500):
        player.press("hint")
        expect(player.page.locator(".hint-steps")).to_be_visible()
        if said.count():
            break
        player.choose("cancel")
        player.page.wait_for_timeout(500)
    expect(said).to_have_text(say(language, "hint.match_behind"))


@pytest.mark.parametrize(("turn", "judged", "language"), [(GAMBLE, "match", "tr"), (FINISH, "points", "en")])
def test_the_coach_lists_the_turn_and_calls_it_no_mistake(server, new_page, language, turn, judged):
    code, _ = stage_match(server, whole_match(turn))
    page = new_page((390, 844), language)
    page.goto(f"{server.url}/t/{code}/review")
    expect(row := page.locator('[data-standings="34"]')).to_be_visible(timeout=COMPILING_MS)
    expect(page.locator('[data-mistake="34"]')).to_have_count(0)
    row.click()
    expect(page.locator(f'[data-judged="{judged}"]')).to_have_text(say(language, f"coach.right_for_{judged}"))
    expect(page.locator('[data-for-match="behind"]:visible')).to_be_visible()
    expect(page.locator("[data-to-win]")).to_have_count(int(turn == FINISH))
    assert_sound(page)
