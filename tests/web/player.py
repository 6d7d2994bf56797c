"""A player who uses the table page and nothing else."""

import re

from playwright.sync_api import expect

WANTED = (
    '.game[data-own-turn]:not([data-busy]), dialog.result [data-action="next-hand"]:enabled,'
    ' dialog.result [data-action="standings"], dialog.standings'
)


class Player:
    """Taps on a touch screen and clicks elsewhere. Each action waits until the page has its answer."""

    def __init__(self, page):
        self.page = page
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")

    @classmethod
    def seated(cls, page, server, code, token=None):
        """Opens a table whose match has started; without a token, as a watcher."""
        page.goto(f"{server.url}/t/{code}#{token}" if token else f"{server.url}/t/{code}")
        return cls(page).settle()

    def settle(self):
        self.page.locator(".game[data-step]:not([data-busy]), dialog[open]").first.wait_for()
        return self

    def tap(self, locator):
        locator.tap() if self.touch else locator.click()
        return self.settle()

    def control(self, action):
        return self.page.locator(f'.game [data-action="{action}"]')

    def press(self, action):
        return self.tap(self.control(action))

    def choose(self, action):
        """Presses a button of the dialog on top."""
        self.page.locator("dialog[open]").last.locator(f'[data-action="{action}"]').click()
        return self.settle()

    def tile(self, name, nth=0):
        return self.page.locator(f'[data-rack] [data-tile="{name}"]').nth(nth)

    def slot(self, number):
        return self.page.locator(f'[data-slot="{number}"]')

    @property
    def slots(self):
        """The tile in each slot of the rack, or None."""
        return self.page.locator("[data-slot]").evaluate_all(
            "(slots) => slots.map((slot) => slot.firstChild?.dataset.tile ?? null)"
        )

    @property
    def rack(self):
        return [tile for tile in self.slots if tile]

    @property
    def status(self):
        return self.page.locator("body").get_attribute("data-status")

    @property
    def on_turn(self):
        return self.page.locator(".game[data-own-turn]").count() == 1

    def is_lit(self, action):
        return self.control(action).and_(self.page.locator(".primary")).count() == 1

    def play_turn(self):
        """Draws, lays and adds what the page lights up, and discards, without a fine if it can."""
        game = self.page.locator(".game")
        if self.control("resume").count():
            self.press("resume")
        if self.control("draw").get_attribute("data-lit") is not None:
            self.press("draw")
        if self.control("sort-melds").is_visible():
            self.press("sort-melds")
        for action in ("lay-melds", "add-all"):
            if self.is_lit(action):
                self.press(action)
        free = self.page.locator("[data-rack] [data-tile]:not(.fined)")
        fined, step = not free.count(), game.get_attribute("data-step")
        self.tap((self.page.locator("[data-rack] [data-tile]") if fined else free).last)
        self.press("discard")
        if fined:
            self.choose("confirm")
        expect(game).not_to_have_attribute("data-step", step)

    def act(self):
        """Does the one thing that the table wants of this player now, if any. Gives whether there was one."""
        onward = self.page.locator(
            'dialog.result :is([data-action="next-hand"]:enabled, [data-action="standings"])'
        )
        if onward.count():
            self.tap(onward)
            expect(onward).to_have_count(0)
        elif self.on_turn:
            self.play_turn()
        else:
            return False
        return True

    @property
    def finished(self):
        return self.page.locator("dialog.standings").count() == 1

    def play_match(self):
        """Against bots, to the standings. For several people, call each one's `act` until all are `finished`."""
        while not self.finished:
            self.page.locator(WANTED).first.wait_for()
            self.act()

    @property
    def standings(self):
        """Each line's total, the winner's first."""
        totals = self.page.locator("dialog.standings li b").all_inner_texts()
        return [int(re.match(r"-?\d+", total.replace("−", "-"))[0]) for total in totals]
