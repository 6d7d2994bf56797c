import assert from "node:assert/strict";
import { test } from "node:test";
import { planMelds, TILE_SHAPE } from "../../src/okey101/web/table/meld-plan.js";
import { seeded } from "./seeded.js";

const LABELS = Array(4).fill({ width: 60, height: 14 });
const meld = (owner, length = 3) => ({ owner, length, pair: false });
const pair = (owner) => ({ owner, length: 2, pair: true });

test("a lone meld gets the largest tiles, in the middle and under its owner's name", () => {
  const item = meld(2);
  const { tile, spots, labels, style } = planMelds([item], { width: 600, height: 200 }, LABELS, 40, null);
  assert.deepEqual([tile, style.named], [40, true]);
  assert.deepEqual(labels, [{ owner: 2, x: 240, y: 63 }]);
  assert.deepEqual(spots.get(item), { x: 240, y: 77 });
});

test("on random tables every meld is in the room and none covers another", () => {
  const below = seeded(1);
  for (let round = 0; round < 200; round++) {
    const items = [0, 1, 2, 3].flatMap((owner) =>
      below(4)
        ? Array.from({ length: below(6) }, () => meld(owner, 3 + below(5)))
        : Array.from({ length: 5 + below(3) }, () => pair(owner)),
    );
    const room = { width: 340 + below(600), height: 150 + below(250) };
    const { tile, spots } = planMelds(items, room, LABELS, 40, null);
    const boxes = items.map((item) => {
      const { x, y } = spots.get(item);
      return { x, y, right: x + item.length * tile, bottom: y + tile * TILE_SHAPE };
    });
    for (const [at, a] of boxes.entries()) {
      assert.ok(a.x >= 0 && a.y >= 0 && a.right <= room.width && a.bottom <= room.height, `round ${round}`);
      for (const b of boxes.slice(at + 1))
        assert.ok(a.right <= b.x || b.right <= a.x || a.bottom <= b.y || b.bottom <= a.y, `round ${round}`);
    }
  }
});

test("melds change their plan less often for remembering it", () => {
  function changes(remembers) {
    let count = 0;
    for (let width = 360; width <= 660; width += 20) {
      const items = [...[0, 0, 0, 1, 1, 1, 2, 2].map((owner) => meld(owner)), ...[3, 3, 3, 3, 3].map(pair)];
      let last = null;
      for (let added = 0; added < 16; added++) {
        items[(added * 3) % 8].length++;
        const { style } = planMelds(
          items,
          { width, height: 84000 / width },
          LABELS,
          40,
          remembers ? last : null,
        );
        if (last && JSON.stringify(style) !== JSON.stringify(last)) count++;
        last = style;
      }
    }
    return count;
  }
  assert.ok(changes(true) < changes(false) / 2);
});
