"""Taking all seven lessons in a row, with a look at the page at each sentence."""

import re

from playwright.sync_api import expect

from tests.web.learner import LESSONS, Learner
from tests.web.looks import wait_for_frame

_FAULTS = """() => {
  const guide = document.querySelector(".guide");
  const card = guide.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const overlaps = ({ left, right, top, bottom }) =>
    left < card.right - 1 && right > card.left + 1 && top < card.bottom - 1 && bottom > card.top + 1;
  const isCovered = (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return !node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const named = (why) => (node) => `${guide.dataset.says}: ${why}: ${node.outerHTML.slice(0, 90)}`;
  const parts = "[data-look], [data-touch], [data-rack], .keys, .pile, .meld, .centre, .total, .plate, .tool";
  return [
    ...all(parts).filter((node) => overlaps(node.getBoundingClientRect())).map(named("under the guide")),
    ...all("[data-touch], .guide > button").filter(isCovered).map(named("out of reach")),
    ...all(".meld .tile").filter((tile) => tile.offsetWidth < 14).map(named("too small")),
    ...all(".guide p").filter((p) => parseFloat(getComputedStyle(p).fontSize) < 12).map(named("small text")),
    ...all(".guide").filter((node) => node.scrollWidth > node.clientWidth).map(named("too wide")),
    ...all(".guide p").filter((p) => /undefined|NaN|[{}]/.test(p.textContent)).map(named("unfilled")),
  ];
}"""


def assert_guide_is_clear(page):
    if not page.locator("dialog[open]").count():
        wait_for_frame(page)
        assert page.evaluate(_FAULTS) == []


def take_course(page, server, rules, by="tap"):
    """From the start page to a real game, with no fine. Gives the names of all that the guide said."""
    learner, heard = Learner.begin(page, server.url, rules=rules), set()
    for lesson in LESSONS:
        learner = Learner.at(page, lesson)
        press = learner.by_key if by == "key" else learner.tap
        heard |= set(learner.follow(by=press, each=lambda: assert_guide_is_clear(page)))
        expect(learner.plate(0)).not_to_contain_text(re.compile("Ceza|Fine"))
        press(learner.wanted)
    expect(page.locator(".game[data-step]:not([data-lesson]) .hand-number")).to_be_visible()
    expect(learner.control("newcomer")).to_have_count(0)
    return heard


def assert_follows(heard, rules):
    """What is said of a house rule is said just where that rule holds."""
    holds = {
        "wrap": rules.wrap,
        "no_wrap": not rules.wrap,
        "show": rules.indicator_bonus,
        "return_fined": rules.return_fine,
        "return_free": not rules.return_fine,
        "rising": rules.rising_opening != "off",
        "add_at_once": rules.add_when_opening,
        "add_later": not rules.add_when_opening,
        "swap": rules.okey_swap,
        "swap_later": rules.okey_swap,
        "no_swap": not rules.okey_swap,
        "pairs_only_shared": rules.pairs_after_melds,
        "fed": rules.feeding_fine,
        "doubles_pairs": rules.pairs_finish_doubles,
        "doubles_stack": rules.doubles_stack,
        "doubles_first": rules.elden_only_first,
        "doubles": not rules.elden_only_first,
    }
    assert {says: says in heard for says in holds} == holds
