"""Rules in the address of the rules page."""

import pytest
from playwright.sync_api import expect

from tests.web.lobbies import create_table

LINK = "/rules?changes=2&rules=kahvehane.wrap.rising-opening-opponents"
QUICK_PLAY = '[data-action="quick-play"]'

# Gives how many sets of rules there are, and the addresses that are misread whole or trusted when cut.
EVERY_ADDRESS = """async (site) => {
  const { readRules, rulesPath } = await import("/static/rules/address.js");
  const read = (path) => readRules(site, new URLSearchParams(path.split("?")[1]));
  let all = [{}];
  for (const [name, usual] of Object.entries(site.options)) {
    const others = name === "rising_opening" ? ["all", "opponents"] : [!usual];
    all = all.flatMap((rules) => [rules, ...others.map((value) => ({ ...rules, [name]: value }))]);
  }
  const wrong = all.flatMap((rules, index) => {
    const path = rulesPath(site, rules);
    const whole = read(path);
    const misread = whole.damaged || JSON.stringify(whole.rules) !== JSON.stringify(rules);
    const cuts = index % 17 ? [] : [...path].map((_, end) => path.slice(0, end));
    return misread ? [path] : cuts.filter((cut) => cut.includes("=") && !read(cut).damaged);
  });
  return [all.length, wrong];
}"""


def option(page, name):
    return page.locator(f'[data-option="{name}"] input')


def test_the_chosen_rules_survive_a_reload_a_change_of_language_and_a_step_back(server, new_page):
    page = new_page(language="en")
    page.goto(f"{server.url}/rules")
    page.click('nav [href="#melds"]')
    page.check('.rules-picker [value="kahvehane"]')
    page.go_back()
    expect(page).to_have_url(f"{server.url}/rules?rules=kahvehane")
    page.click(".rules-picker summary")
    option(page, "wrap").check()
    option(page, "rising_opening").last.check()
    expect(page).to_have_url(server.url + LINK)
    page.reload()
    expect(page.locator("#opening")).to_contain_text("your partner's does not count")
    page.get_by_role("button", name="Türkçe").click()
    expect(page.locator("#opening")).to_contain_text("eşinin açışı sayılmaz")
    expect(page.locator("#fines")).to_contain_text("gösterge yapılmaz")


def test_any_rules_are_read_back_from_their_address_and_a_cut_one_is_noticed(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/rules")
    assert page.evaluate(EVERY_ADDRESS, server.api("/api/site")) == [3 * 2**11, []]


def test_a_tables_rules_are_copied_as_a_link_that_does_not_give_the_table_away(server, new_page):
    code = create_table(server, rules={"wrap": False})["code"]
    page = new_page(permissions=["clipboard-read"])
    page.goto(f"{server.url}/rules?table={code}")
    page.click('[data-action="send-rules"]')
    page.click('[data-action="copy"]')
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"{server.url}/rules?changes=1&rules=default.no-wrap"


def test_a_link_changes_the_readers_own_rules_only_when_they_say_so(server, new_page):
    page = new_page(language="en")
    page.goto(server.url)
    page.check('.rules-choice [value="katlamali"]')
    page.goto(server.url + LINK)
    expect(page.get_by_role("status")).to_contain_text("You play by other rules (Rising)")
    page.check('.rules-picker [value="default"]')

    start = page.context.new_page()
    start.goto(server.url)
    expect(start.locator(QUICK_PLAY)).to_contain_text("Rising")
    page.click('[data-action="adopt-rules"]')
    expect(page.get_by_role("status")).to_have_text("Play now uses these rules.")
    expect(start.locator(QUICK_PLAY)).to_contain_text("Standard")


@pytest.mark.parametrize(
    ("query", "message", "wrap", "swap"),
    [
        ("changes=2&rules=kahvehane.wrap.rising-op", "Not understood: rising-op", True, True),
        ("changes=2&rules=kahvehane", "cut short", False, True),
        ("rules=<b>.no-wrap.constructor", "Not understood: <b>, constructor", False, False),
        ("rules=kahve", "The rules below are your own", True, False),
    ],
)
def test_a_damaged_link_is_said_to_be_so_and_the_rest_of_it_applies(
    server, new_page, query, message, wrap, swap
):
    page = new_page(language="tr")
    page.goto(f"{server.url}/rules?{query}")
    page.get_by_role("button", name="English").click()
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(option(page, "wrap")).to_be_checked(checked=wrap)
    expect(option(page, "okey_swap")).to_be_checked(checked=swap)
    page.check('.rules-picker [value="katlamali"]')
    expect(page.get_by_role("alert")).to_be_hidden()
