import assert from "node:assert/strict";
import { test } from "node:test";
import { planMelds, TILE_SHAPE } from "../../src/okey101/web/table/meld-plan.js";
import { seeded } from "./seeded.js";

const LABEL = { width: 72, height: 15 };
const meld = (place, length = 3) => ({ place, length });
const ROUNDING = 1e-9;
const atMost = (a, b) => a <= b + ROUNDING;
const isInside = (a, b) =>
  atMost(b.x, a.x) &&
  atMost(b.y, a.y) &&
  atMost(a.x + a.width, b.x + b.width) &&
  atMost(a.y + a.height, b.y + b.height);
const areApart = (a, b) =>
  a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;
const areAllApart = (boxes) => boxes.every((a, at) => boxes.slice(at + 1).every((b) => areApart(a, b)));

test("a lone meld gets the largest tiles, in the middle and under its owner's name", () => {
  const item = meld(2);
  const { tile, spots, zones } = planMelds([item], { width: 600, height: 200 }, LABEL, 40, null);
  assert.equal(tile, 40);
  assert.deepEqual(zones, [{ place: 2, x: 237, y: 65, width: 126, height: 70 }]);
  assert.deepEqual(spots.get(item), { x: 240, y: 80 });
});

test("on random tables each owner's melds lie in one zone, below the name, and nothing covers anything", () => {
  const below = seeded(1);
  for (let round = 0; round < 200; round++) {
    const items = [0, 1, 2, 3].flatMap((place) =>
      below(4)
        ? Array.from({ length: below(6) }, () => meld(place, 3 + below(5)))
        : Array.from({ length: 5 + below(3) }, () => meld(place, 2)),
    );
    const room = { x: 0, y: 0, width: 340 + below(600), height: 150 + below(250) };
    const { tile, spots, zones } = planMelds(items, room, LABEL, 40, null);
    const boxOf = (item) => ({ ...spots.get(item), width: item.length * tile, height: tile * TILE_SHAPE });
    assert.deepEqual(zones.map(({ place }) => place).sort(), [...new Set(items.map(({ place }) => place))]);
    for (const zone of zones) {
      const underName = { ...zone, y: zone.y + LABEL.height, height: zone.height - LABEL.height };
      const own = items.filter(({ place }) => place === zone.place).map(boxOf);
      assert.ok(isInside(zone, room) && zone.width >= LABEL.width, `round ${round}`);
      assert.ok(own.every((box) => isInside(box, underName)) && areAllApart(own), `round ${round}`);
    }
    assert.ok(areAllApart(zones), `round ${round}`);
  }
});

test("melds change their plan less often for remembering it", () => {
  function changes(remembers) {
    let count = 0;
    for (let width = 360; width <= 660; width += 20) {
      const items = [0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 3].map((place) => meld(place));
      let last = null;
      for (let added = 0; added < 16; added++) {
        items[(added * 3) % 8].length++;
        const room = { width, height: 110000 / width };
        const { pattern } = planMelds(items, room, LABEL, 40, remembers ? last : null);
        if (last && pattern !== last) count++;
        last = pattern;
      }
    }
    return count;
  }
  assert.ok(changes(true) < changes(false));
});
