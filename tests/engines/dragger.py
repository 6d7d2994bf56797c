"""A player who handles tiles by dragging alone."""

from tests.engines.browser import poll
from tests.engines.checks import wait_for
from tests.web.taps import DOUBLE_TAP_MS

IDLE = ".game[data-step]:not([data-busy])"
QUESTION = 'dialog[open] [data-action="confirm"]'

# The middle of the last element that matches, once nothing is moving it. Until its next frame, WebKit gives
# the box of a slide that has just ended as it was in the last.
_MIDDLE = """async (selector) => {
  const node = [...document.querySelectorAll(selector)].at(-1);
  const moves = ({ playState, effect }) =>
    playState === "running" && effect.getTiming().iterations !== Infinity
    && (effect.target.contains(node) || node.contains(effect.target));
  if (!node || document.getAnimations().some(moves)) return null;
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const box = node.getBoundingClientRect();
  if (!box.width || document.getAnimations().some(moves)) return null;
  return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
}"""
_DOWN, _UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}


def on_rack(tile):
    return f'[data-rack] [data-tile="{tile}"]'


def _move(x, y):
    return {"type": "pointerMove", "x": x, "y": y, "duration": 0}


class Dragger:
    def __init__(self, browser):
        self.browser = browser

    def _middle(self, selector):
        return poll(lambda: self.browser.call(_MIDDLE, selector), f"{selector} to be at rest")

    @property
    def rack(self):
        tiles = "[...document.querySelectorAll('[data-rack] [data-tile]')]"
        return self.browser.call(f"() => {tiles}.map((tile) => tile.dataset.tile)")

    def tap(self, selector):
        self.browser.pointer({"type": "pause", "duration": DOUBLE_TAP_MS + 50})
        self.browser.pointer(_move(*self._middle(selector)), _DOWN, _UP)

    def drag(self, source, target):
        """The target is looked for only after the lift, which is what shows some of them."""
        wait_for(self.browser, IDLE)
        x, y = self._middle(source)
        self.browser.pointer(_move(x, y), _DOWN, _move(x, y - 20))
        wait_for(self.browser, ".dragged")
        self.browser.pointer(_move(*self._middle(target)), _UP)
        wait_for(self.browser, f"body:not(:has(.dragged)), {QUESTION}")
        if self.browser.has(QUESTION):
            self.tap(QUESTION)
            wait_for(self.browser, "body:not(:has(.dragged))")

    def wait_for_rack(self, is_as_wanted, what):
        poll(lambda: self.browser.has(IDLE) and is_as_wanted(self.rack), what)

    def draw(self):
        before = len(self.rack)
        self.drag('[data-action="draw"][data-lit] .tile', "[data-slot]:not(:has([data-tile]))")
        self.wait_for_rack(lambda rack: len(rack) == before + 1, "the drawn tile")

    def discard(self):
        before = self.rack
        self.drag(on_rack(before[-1]), '[data-drop="discard"]')
        self.wait_for_rack(lambda rack: len(rack) == len(before) - 1, "the discard")
