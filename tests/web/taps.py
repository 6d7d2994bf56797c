"""Taps as the pages' guard against double taps sees them: by time and place."""

import math
import time

DOUBLE_TAP_MS = 450
DOUBLE_TAP_PX = 30


def middle(locator):
    # A trial waits, through any redrawing, until the element is in view and at rest.
    locator.hover(trial=True)
    box = locator.evaluate("(node) => node.getBoundingClientRect().toJSON()")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def is_near(point, other):
    """With room to spare, for what shifts a little before the finger comes down."""
    return math.dist(point, other) < 2 * DOUBLE_TAP_PX


def look_first(page):
    """The moment that a person takes before tapping again at the same place, and meaning it."""
    page.wait_for_timeout(DOUBLE_TAP_MS + 20)


def double_tap(page, point, between):
    """Two taps that each count as a first click, as on iOS.

    They are stamped 150 ms apart, however long `between` waits for what the first one does.
    """
    devtools = page.context.new_cdp_session(page)

    def tap(timestamp):
        event = {"x": point[0], "y": point[1], "button": "left", "clickCount": 1, "timestamp": timestamp}
        for step in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", {"type": step, **event})

    look_first(page)
    began = time.time()
    tap(began)
    between()
    tap(began + 0.15)
    look_first(page)
