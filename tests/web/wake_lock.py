"""A stand-in for a phone's screen wake lock, since a headless browser has no screen and is never hidden."""

import json
from pathlib import Path

STAND_IN = Path(__file__).with_name("wake-lock.js").read_text(encoding="utf-8")


class WakeLock:
    """Make it before the page loads. `refuses` fails every request; `slow` holds them until `answer`."""

    def __init__(self, page, **manner):
        self.page = page
        page.add_init_script(f"{{ {STAND_IN}\n Object.assign(phone, {json.dumps(manner)}); }}")

    def expect_held(self, count):
        """Waits until the page holds this many locks."""
        self.page.wait_for_function("(count) => phone.held() === count", arg=count, polling=10)

    @property
    def held(self):
        return self.page.evaluate("phone.held()")

    @property
    def requests(self):
        return self.page.evaluate("phone.requests")

    def hide_page(self):
        self.page.evaluate("phone.setHidden(true)")

    def show_page(self):
        self.page.evaluate("phone.setHidden(false)")

    def take_away(self):
        """As a phone does when its battery runs low."""
        self.page.evaluate("phone.releaseAll()")

    def allow(self):
        self.page.evaluate("phone.refuses = false")

    def answer(self):
        self.page.evaluate("phone.answer()")
