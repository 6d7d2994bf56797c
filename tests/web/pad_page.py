"""Someone with the score pad open on a phone."""

from playwright.sync_api import expect

from tests.pads.entries import create_pad
from tests.web.taps import is_near, look_first, middle

PHONE = (390, 844)
PLAIN = ["−101", "24", "10", "202"]
DOUBLED = ["−202", "48", "20", "404"]


class PadPage:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self._tapped_at = None
        self.problem = page.locator("dialog p[role=alert]")
        self.totals = page.locator("[data-row=total] td")

    def open(self, server, **settings):
        """A new pad, by its keeper's link."""
        self.code, self.token = create_pad(server, **settings)
        return self.visit(f"{server.url}/yazboz/{self.code}#{self.token}")

    def visit(self, url):
        self.page.goto(url)
        expect(self.totals).to_have_count(4)
        return self

    def tap(self, selector):
        """In the topmost dialog, if there is one."""
        self.taps += 1
        top = "dialog[open]:not(:has(~ dialog[open]))"
        found = self.page.locator(f"{top} {selector}, body:not(:has(dialog[open])) {selector}")
        point = middle(found)
        if self._tapped_at and is_near(point, self._tapped_at):
            look_first(self.page)
        self._tapped_at = point
        found.tap() if self.page.viewport_size["width"] < 1000 else found.click()

    def act(self, *actions):
        for action in actions:
            self.tap(f"[data-action={action}]")

    def say(self, seat, state, *keys):
        self.tap(f".line[data-seat='{seat}'] [data-state={state}]")
        self.press(*keys)

    def press(self, *keys):
        for key in keys:
            self.tap(f"[data-key='{key}']")

    def left(self, seat):
        return self.page.locator(f".line[data-seat='{seat}'] input")

    def fine(self, seat, reason):
        self.tap(f"[data-fine={reason}][data-seat='{seat}']")

    def enter_example(self):
        self.act("write-hand")
        self.say(0, "finished")
        self.say(1, "melds", 3, 9, 12)
        self.say(2, "pairs", 5)

    def save(self):
        self.act("save-hand")
        expect(self.page.locator(".entry-form")).to_have_count(0)

    def scores(self, hand=1):
        return self.page.locator(f"[data-hand='{hand}'] [data-score]")

    def notice(self, kind):
        return self.page.locator(f"[data-notice={kind}]")
