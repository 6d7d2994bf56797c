"""A player who does what a lesson's guide points at."""

import json

from msgspec import to_builtins
from playwright.sync_api import expect

from okey101.lessons import table
from tests.web.player import Player

LESSONS = ["melds", "opening", "okey", "adding", "taking", "pairs", "finishing"]
MOST_TAPS = 60
READY = """() => document.querySelector("dialog.result[open]")
  || (!document.querySelector(".finale")
    && document.querySelector('.game:not([data-busy]) .guide[data-says]:not([data-says="waiting"])'))"""


def hurry_bots(monkeypatch):
    """For a server in this process."""
    monkeypatch.setattr(table, "PACE", "instant")


def choose_rules(page, rules):
    """As the start page's picker would. The page must be on a server's site."""
    settings = {"hands": 1, "teams": False, "clock": 0, "aids": True, "listed": False, "pace": "instant"}
    text = json.dumps(settings | {"rules": to_builtins(rules)})
    page.evaluate("(text) => localStorage.setItem('okey101.quick-settings', text)", text)


class Learner(Player):
    @classmethod
    def begin(cls, page, url, lesson=None, rules=None):
        """From the start page: the next lesson, or one from the list."""
        page.goto(url)
        if rules:
            choose_rules(page, rules)
        if lesson:
            page.click("[data-action=lessons]")
        page.click(f"[data-lesson={lesson}] button" if lesson else "[data-action=learn]")
        return cls.at(page, lesson)

    @classmethod
    def at(cls, page, lesson=None):
        page.locator(f".game[data-lesson={lesson}]" if lesson else ".game[data-lesson]").wait_for()
        return cls(page).ready()

    def ready(self):
        self.page.wait_for_function(READY, polling=10)
        return self

    @property
    def guide(self):
        return self.page.locator(".guide")

    @property
    def says(self):
        return self.ready().guide.get_attribute("data-says")

    @property
    def wanted(self):
        """What the page asks to be touched: a result's button, else what is pointed at, else the guide's."""
        selectors = "dialog.result[open] footer .primary", "[data-touch]", ".guide > button"
        first = self.page.evaluate("(all) => all.find((each) => document.querySelector(each))", selectors)
        return self.page.locator(first)

    def by_key(self, locator):
        locator.press("Enter")
        return self.settle()

    def follow(self, until="done", by=None, each=lambda: None):
        """Gives the names of what the guide said. `each` is called at every sentence."""
        heard = []
        for _ in range(MOST_TAPS):
            if heard[-1:] != [says := self.says]:
                heard.append(says)
                each()
            if says == until:
                return heard
            (by or self.tap)(self.wanted)
        raise AssertionError(f"The lesson did not reach {until}: {heard}")

    def throw(self, tile):
        return self.tap(self.tile(tile)).press("discard")

    def expect_stopped(self, why):
        expect(self.guide).to_have_attribute("data-says", why)
        expect(self.guide).to_have_attribute("data-tone", "wrong")
        expect(self.page.locator("dialog[open]")).to_have_count(0)
