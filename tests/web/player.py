"""A player who uses the table page and nothing else."""

import re
from functools import cached_property

from playwright.sync_api import expect

WANTED = (
    '.game[data-own-turn]:not([data-busy]), dialog.result [data-action="next-hand"]:enabled,'
    ' dialog.result [data-action="standings"], dialog.standings'
)


def point_on(locator, across=0.5):
    box = locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 2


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

    def pointer(self, phase, point=None):
        """A real finger or mouse: `down`, `move` or `up`."""
        if self.touch:
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[phase]
            points = [{"x": point[0], "y": point[1]}] if point else []
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            return
        if point:
            self.page.mouse.move(*point)
        if phase != "move":
            getattr(self.page.mouse, phase)()

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def carry(self, source, target, across=0.5):
        """Drags without letting go, to this share of the target's width."""
        self.page.wait_for_function("() => !document.getAnimations().length")
        (x0, y0), (x1, y1) = point_on(source), point_on(target, across)
        self.pointer("down", (x0, y0))
        # By way of a point above, since a finger's first few pixels count as a tap.
        for point in ((x0, y0 - 30), ((x0 + x1) / 2, (y0 + y1) / 2), (x1, y1)):
            self.pointer("move", point)
        self.page.locator(".dragged").wait_for()

    def let_go(self):
        self.pointer("up")
        self.page.wait_for_function(
            "() => !document.querySelector('.dragged') || document.querySelector('dialog[open]')"
        )
        return self.settle()

    def drag(self, source, target, across=0.5):
        self.carry(source, target, across)
        return self.let_go()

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
