"""The three ways to handle tiles. Each makes the same moves with nothing but its own means."""

from tests.web.player import Player


class Taps(Player):
    def fetch(self, action):
        self.press(action)

    def put(self, tile, target):
        self.tap(self.tile(tile)).tap(target)

    def put_meld(self, tile, target):
        self.tap(self.tile(tile)).put(tile, target)


class Drags(Player):
    def fetch(self, action):
        self.drag(self.control(action).locator(".tile").last, self.page.locator(".slot:empty").last)

    def put(self, tile, target):
        self.drag(self.tile(tile), target)

    def put_meld(self, tile, target):
        self.drag(self.page.locator(f'[data-grab="{self.slots.index(tile)}"]'), target)


class Keys(Taps):
    def tap(self, locator):
        slot = locator.evaluate("(node) => node.closest('[data-slot]')?.dataset.slot")
        if slot is None:
            self._repeat("Tab", locator)
        else:
            self._repeat("Tab", self.page.locator('.slot[tabindex="0"]'))
            self._repeat("ArrowRight", self.slot(slot))
        self.page.keyboard.press("Enter")
        return self.settle()

    def choose(self, action):
        return self.tap(self.page.locator(f'dialog[open] [data-action="{action}"]'))

    def _repeat(self, key, until):
        node = until.element_handle()
        for _ in range(40):
            if node.evaluate("(node) => node === document.activeElement"):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {until}")
