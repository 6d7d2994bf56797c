"""A player who uses the table page and nothing else."""

import re
import time
from functools import cached_property
from itertools import groupby

from playwright.sync_api import expect

from tests.web.taps import DOUBLE_TAP_MS, double_tap, is_near

WANTED = (
    '.game[data-own-turn]:not([data-busy]), dialog.result [data-action="next-hand"]:enabled,'
    ' dialog.result [data-action="standings"], dialog.standings'
)
# On a busy machine a slide can hang at its first frame, which Playwright takes for a tile at rest. The finger
# then comes down on that tile, and the click goes to whichever has slid into its place.
SETTLED = """() => document.querySelector(".game[data-step]:not([data-busy]), dialog[open]")
  && !document.getAnimations().some(({ id }) => id === "slide")"""
MOST_LIFTS = 5


def point_on(locator, across=0.5):
    box = locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 2


def expect_tiles(locator, *names):
    """Waits until the tiles in `locator` are those with these spoken names, in this order."""
    tiles = locator.locator(".tile")
    expect(tiles).to_have_count(len(names))
    for place, name in enumerate(names):
        expect(tiles.nth(place)).to_have_attribute("aria-label", name)


class Player:
    """Taps on a touch screen and clicks elsewhere. Each action waits until the page has its answer."""

    def __init__(self, page):
        self.page = page
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        self._last_tap = (0, 0), 0

    @classmethod
    def seated(cls, page, server, code, token=None):
        """Opens a table whose match has started; without a token, as a watcher."""
        if token:
            # A browser that is a player already would be asked first, and a late answer can set the cookie.
            page.wait_for_load_state("networkidle")
            page.goto("about:blank")
            page.context.clear_cookies()
        page.goto(f"{server.url}/t/{code}#{token}" if token else f"{server.url}/t/{code}")
        return cls(page).settle()

    def settle(self):
        self.page.wait_for_function(SETTLED, polling=10)
        return self

    def wait_for_landings(self):
        self.page.wait_for_function("() => !document.getAnimations().length")

    def tap(self, locator):
        self._press_anew(locator, locator.tap if self.touch else locator.click)
        return self.settle()

    def _press_anew(self, locator, press):
        """Waits, as a person would, until the press cannot be taken for half of a double tap."""
        locator.wait_for()
        point, (last_point, last_time) = point_on(locator), self._last_tap
        if is_near(point, last_point):
            time.sleep(max(0, last_time + DOUBLE_TAP_MS / 1000 - time.monotonic()))
        press()
        self._last_tap = point, time.monotonic()

    def double_tap(self, locator, between=lambda: None):
        """`between` waits for what the first tap does."""
        self.wait_for_landings()
        double_tap(self.page, point_on(locator), lambda: (self.settle(), between()))
        return self.settle()

    def pointer(self, phase, point=None, **touch):
        """A real finger or mouse: `down`, `move` or `up`."""
        if self.touch:
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[phase]
            points = [{"x": point[0], "y": point[1]}] if point else []
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **touch})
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
        self.wait_for_landings()
        x, y = point_on(source)
        single = source.get_attribute("data-tile") is not None
        for _ in range(MOST_LIFTS):
            self.pointer("down", (x, y))
            self.pointer("move", (x, y - 30))
            self.page.locator(".dragged").wait_for()
            if not single or self.page.locator(".dragged .tile").count() == 1:
                break
            # A busy machine made a long press of it, which picks up the whole meld.
            self.page.evaluate("dispatchEvent(new Event('blur'))")
            self.let_go()
        else:
            raise AssertionError(f"Each of {MOST_LIFTS} lifts picked up more than the one tile")
        self.pointer("move", point_on(target, across))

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
        button = self.page.locator("dialog[open]").last.locator(f'[data-action="{action}"]')
        self._press_anew(button, button.click)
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
    def groups(self):
        """The tiles that touch on the rack, as the player sees them."""
        columns = self.page.locator(".game").evaluate("(game) => +game.style.getPropertyValue('--columns')")
        rows = zip(*[iter(self.slots)] * columns, strict=True)
        return [list(tiles) for row in rows for filled, tiles in groupby(row, bool) if filled]

    @property
    def melds(self):
        """The spoken names of the tiles on the table."""
        return self.page.locator(".meld").evaluate_all(
            "(all) => all.map((meld) => [...meld.querySelectorAll('.tile')].map((t) => t.ariaLabel).join())"
        )

    def meld_end(self, index, end="high"):
        return self.page.locator(f'[data-meld="{index}"][data-end="{end}"]')

    def plate(self, place):
        """Place 0 is one's own, 1 is to the right, 2 opposite and 3 to the left."""
        return self.page.locator(f'.plate[data-place="{place}"]')

    def pile(self, place):
        return self.page.locator(f'.pile[data-place="{place}"] .tile').last

    @property
    def toast(self):
        return self.page.locator(".toast")

    @property
    def step(self):
        """Rises by one with each move that the server accepts."""
        return int(self.page.locator(".game").get_attribute("data-step"))

    @property
    def status(self):
        return self.page.locator("body").get_attribute("data-status")

    @property
    def on_turn(self):
        return self.page.locator(".game[data-own-turn]").count() == 1

    @property
    def can_draw(self):
        return self.control("draw").get_attribute("data-lit") is not None

    def is_lit(self, action):
        return self.control(action).and_(self.page.locator(".primary")).count() == 1

    def play_turn(self):
        """Draws, lays and adds what the page lights up, and discards, without a fine if it can."""
        if self.control("resume").count():
            self.press("resume")
            expect(self.control("resume")).to_have_count(0)
        if self.can_draw:
            self.press("draw")
        if self.control("show").count():
            self.press("show")
        if self.control("sort-melds").is_visible():
            self.press("sort-melds")
        for action in ("lay-melds", "add-all"):
            if self.is_lit(action):
                self.press(action)
        free = self.page.locator("[data-rack] [data-tile]:not(.fined)")
        fined, step = not free.count(), self.step
        self.tap((self.page.locator("[data-rack] [data-tile]") if fined else free).last)
        expect(self.page.locator('.slot[aria-pressed="true"] .fined')).to_have_count(int(fined))
        self.press("discard")
        if fined:
            self.choose("confirm")
        expect(self.page.locator(".game")).not_to_have_attribute("data-step", str(step))

    def act(self):
        """Does what the table wants of this player now. Gives whether there was anything."""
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
        """To the standings, against bots. Several people each `act` until all are `finished`."""
        while not self.finished:
            self.page.locator(WANTED).first.wait_for()
            self.act()

    @property
    def standings(self):
        """Each line's total, the winner's first."""
        totals = self.page.locator("dialog.standings li b").all_inner_texts()
        return [int(re.match(r"-?\d+", total.replace("−", "-"))[0]) for total in totals]
