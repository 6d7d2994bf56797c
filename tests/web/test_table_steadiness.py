"""What a hurried hand relies on: a tap counts right after a flick, and melds stay where they were."""

import time

from playwright.sync_api import expect

from tests.positions import OPENING
from tests.web.player import point_on
from tests.web.table_hands import LOOSE, PHONE, Dealt, sit

PLAN_CHANGES = """async () => {
  const { planMelds } = await import("/static/table/meld-plan.js");
  const labels = Array(4).fill({ width: 60, height: 14 });
  const items = [0, 0, 0, 1, 1, 1, 2, 2].map((owner) => ({ owner, length: 3, pair: false }));
  items.push(...Array.from({ length: 5 }, () => ({ owner: 3, length: 2, pair: true })));
  const changes = (remember) => {
    let count = 0;
    for (let width = 360; width <= 660; width += 20) {
      const grown = structuredClone(items);
      let last = null;
      for (let added = 0; added < 16; added++) {
        grown[(added * 3) % 8].length++;
        const room = { width, height: 84000 / width };
        const { style } = planMelds(grown, room, labels, 40, remember ? last : null);
        count += last !== null && JSON.stringify(style) !== JSON.stringify(last);
        last = style;
      }
    }
    return count;
  };
  return [changes(true), changes(false)];
}"""


def test_a_tap_right_after_a_flick_counts(new_page, server):
    player = sit(new_page(PHONE, "en"), server, Dealt(f"{OPENING}, {LOOSE}, yellow 11").hand)
    player.page.wait_for_function("() => !document.getAnimations().length")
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


def test_melds_change_their_plan_less_often_for_remembering_it(new_page, server):
    page = new_page()
    page.goto(server.url)
    remembering, forgetting = page.evaluate(PLAN_CHANGES)
    assert remembering < forgetting / 2
