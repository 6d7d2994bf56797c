"""What a hurried hand relies on: a tap counts right after a flick."""

import time

from playwright.sync_api import expect

from tests.positions import OPENING
from tests.web.player import point_on
from tests.web.table_hands import LOOSE, PHONE, Dealt, sit


def test_a_tap_right_after_a_flick_counts(new_page, server):
    player = sit(new_page(PHONE, "en", motion=True), server, Dealt(f"{OPENING}, {LOOSE}, yellow 11").hand)
    player.wait_for_landings()
    (x, y), button = (
        point_on(player.tile("red1")),
        point_on(player.page.locator('[data-action="sort-melds"]')),
    )
    # Stamped, so that the finger is as fast on a busy machine.
    began = time.time()
    player.pointer("down", (x, y), timestamp=began)
    for step in range(1, 9):
        player.pointer("move", (x + 30 * step, y), timestamp=began + step / 100)
    player.pointer("up", timestamp=began + 0.085)
    player.pointer("down", button, timestamp=began + 0.2)
    player.pointer("up", timestamp=began + 0.25)
    expect(player.page.locator(".total b")).to_have_text("106 / 101", timeout=5000)
