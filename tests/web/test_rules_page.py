import pytest
from msgspec.structs import fields
from playwright.sync_api import expect

from okey101.locales import say
from okey101.rules.melds import judge
from okey101.rules.options import PRESETS, Rules
from okey101.rules.refusal import Refusal
from tests.browsers import first_then_slow
from tests.web.lobbies import create_table
from tests.web.looks import SCREENS, assert_sound

OKEY = "blue6"


def worth_by_the_rules(kind, tiles, rules):
    try:
        return judge(kind, tuple(tiles.split()), 0, OKEY, rules).value
    except Refusal:
        return None


@pytest.mark.parametrize("preset", first_then_slow(PRESETS))
def test_every_drawn_meld_is_what_the_rules_say_it_is(server, new_page, preset):
    page = new_page()
    page.goto(f"{server.url}/rules")
    page.check(f'.rules-picker [value="{preset}"]')
    figures = page.locator("figure[data-kind]")
    expect(figures.nth(15)).to_be_visible()
    drawn = figures.evaluate_all(
        "(all) => all.map((one) => ({ ...one.dataset, ...one.querySelector('[data-tiles]').dataset }))"
    )
    for figure in drawn:
        worth = worth_by_the_rules(figure["kind"], figure["tiles"], PRESETS[preset])
        assert (worth is not None) == (figure["legal"] == "true"), figure
        assert figure.get("worth") in (None, str(worth)), figure


def test_each_drawn_okey_shows_what_the_rules_say_it_stands_for(server, new_page):
    page = new_page(language="en")
    page.goto(f"{server.url}/rules?rules=kahvehane")
    figures = page.locator("figure[data-kind]:has(.okey)")
    expect(figures).to_have_count(4)
    for figure in figures.all():
        tiles = tuple(figure.locator("[data-tiles]").get_attribute("data-tiles").split())
        meld = judge(figure.get_attribute("data-kind"), tiles, 0, OKEY, PRESETS["kahvehane"])
        okey = figure.locator(".okey")
        expect(okey).to_have_text(str(meld.numbers[tiles.index(OKEY)]))
        assert okey.get_attribute("data-colour") == meld.colour


@pytest.mark.parametrize("language", ["tr", "en"])
def test_the_page_names_the_tables_button_that_shows_the_indicator(server, new_page, language):
    button = say(language, "table.show").partition(" (")[0]
    page = new_page(language=language)
    page.goto(f"{server.url}/rules")
    expect(page.locator("#fines")).to_contain_text(button)
    page.check('.rules-picker [value="kahvehane"]')
    expect(page.locator("#fines")).not_to_contain_text(button)


def test_each_house_rule_changes_the_text(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/rules")
    page.click(".rules-picker summary")
    chapters = page.locator(".chapters")
    texts = [chapters.inner_text()]
    for option in fields(Rules):
        page.locator(f'[data-option="{option.name}"] input').last.click()
        expect(chapters).not_to_have_text(texts[-1], use_inner_text=True)
        texts.append(chapters.inner_text())
    assert len(set(texts)) == 1 + len(fields(Rules)) == 13


def test_the_page_follows_a_tables_own_options_and_ends_with_the_advice(server, new_page):
    rules = {"wrap": False, "rising_opening": "opponents", "partner_cleared": True}
    teams, singles = (create_table(server, teams=each, rules=rules)["code"] for each in (True, False))
    page = new_page(language="en")
    page.goto(f"{server.url}/rules?table={teams}#opening")
    expect(page.locator("#opening")).to_be_in_viewport()
    expect(page.locator("#opening")).to_contain_text("your partner's does not count")
    expect(page.locator("#melds")).to_contain_text("A run ends at 13")
    expect(page.locator("#match")).to_contain_text("partner writes 0")
    expect(page.locator(".chapters h2").last).to_have_text("Advice for beginners")
    expect(page.get_by_role("link", name="Back to the table")).to_have_attribute("href", f"/t/{teams}")

    page.goto(f"{server.url}/rules?table={singles}")
    expect(page.locator("#match")).to_contain_text("A match is")
    expect(page.locator("#match")).not_to_contain_text("partner")


def test_an_unknown_table_is_said_to_be_so_and_the_rules_are_still_there(server, new_page):
    page = new_page(language="en")
    page.goto(f"{server.url}/rules?table=ZZZZZZ")
    expect(page.get_by_role("alert")).to_contain_text("no table with that code")
    expect(page.locator("#melds")).to_contain_text("A 1 may follow the 13")


@pytest.mark.parametrize(("size", "language"), SCREENS)
def test_the_page_fits_and_is_accessible(server, new_page, size, language):
    page = new_page(size, language)
    page.goto(f"{server.url}/rules")
    page.check('.rules-picker [value="katlamali"]')
    assert_sound(page)
