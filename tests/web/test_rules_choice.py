"""The choice of rules beside the start page's one-tap button."""

import pytest
from playwright.sync_api import expect

from tests.browsers import SIZES, first_then_slow
from tests.web.lobbies import table_code
from tests.web.looks import assert_sound

QUICK_PLAY = '[data-action="quick-play"]'


def card(page, name):
    return page.locator(f'.rules-choice label:has([value="{name}"])')


def rules_of_table(page, server):
    return server.api(f"/api/tables/{table_code(page)}")["settings"]["rules"]


def choose_house_rules(page):
    page.click('[data-action="change-rules"]')
    page.click('[data-option="wrap"]')
    page.click('[data-action="done"]')


def test_the_choice_is_in_a_players_words_and_is_remembered_for_the_one_tap_game(server, new_page):
    page = new_page((390, 844))
    page.goto(server.url)
    expect(card(page, "default").locator("input")).to_be_checked()
    expect(card(page, "custom")).to_be_hidden()
    page.get_by_role("radio", name="12-13-1 yok, gösterge yok").tap()
    page.reload()
    expect(card(page, "kahvehane").locator("input")).to_be_checked()
    page.tap(QUICK_PLAY)
    assert rules_of_table(page, server) == server.api("/api/site")["presets"]["kahvehane"]


def test_the_rules_page_and_new_tables_start_from_the_choice(server, new_page):
    page = new_page()
    page.goto(server.url)
    card(page, "kahvehane").click()
    page.click('.tools [href="/rules"]')
    expect(page.locator('.rules-picker [value="kahvehane"]')).to_be_checked()

    page.goto(server.url)
    page.click('[data-action="new-friends-table"]')
    expect(page.locator('dialog [value="kahvehane"]')).to_be_checked()
    page.check('dialog [value="katlamali"]')
    page.click('[data-action="create"]')
    assert rules_of_table(page, server)["rising_opening"] == "all"

    # What was agreed with friends for one evening is not the player's own choice.
    page.goto(server.url)
    expect(card(page, "kahvehane").locator("input")).to_be_checked()
    page.click('[data-action="new-bots-table"]')
    expect(page.locator('dialog [value="kahvehane"]')).to_be_checked()


def test_house_rules_are_described_and_outlive_a_tap_on_a_preset(server, new_page):
    page = new_page()
    page.goto(server.url)
    choose_house_rules(page)
    expect(card(page, "custom")).to_have_text("Özel kurallar 12-13-1 yok, gösterge var")
    expect(page.locator('[data-action="change-rules"]')).to_contain_text("şu farklarla: Seri 13'te biter")
    card(page, "katlamali").click()
    page.reload()
    card(page, "custom").click()
    page.click(QUICK_PLAY)
    assert rules_of_table(page, server) == {"wrap": False}


@pytest.mark.parametrize("language", ["tr", "en"])
@pytest.mark.parametrize("size", first_then_slow((size,) for size in [*SIZES[2:], *SIZES[:2]]), ids=str)
def test_the_button_and_the_whole_choice_are_in_view_without_scrolling(server, new_page, size, language):
    page = new_page(size, language)
    page.goto(server.url)
    choose_house_rules(page)
    page.reload()
    expect(page.locator(".quick")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0
    assert_sound(page)
