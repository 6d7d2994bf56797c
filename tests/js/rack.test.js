import "./english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Rack, tilesOf } from "../../src/okey101/web/table/rack.js";

const WIDE = { columns: 8, rows: 2 };
const groupsIn = (rack) => rack.groups.map(({ pieces }) => tilesOf(pieces).join(" "));

/** A rack with these tiles from its first slot on. A dot is an empty slot. */
function rackOf(text) {
  const words = text.split(" ").map((word) => (word === "." ? null : word));
  const rack = new Rack(WIDE);
  rack.restore(
    Array.from({ length: 16 }, (_, slot) => words[slot] ?? null),
    8,
  );
  return rack;
}

test("a deal lies by colour and counts as unarranged until a tile is moved", () => {
  const rack = new Rack(WIDE);
  rack.deal(["red1", "red2", "blue5", "black7", "black9"]);
  assert.deepEqual([groupsIn(rack), rack.arranged], [["red1 red2", "blue5", "black7 black9"], false]);
  rack.move([rack.slots[0]], { slot: 15, after: false });
  assert.equal(rack.arranged, true);
});

test("of two twins the one outside a meld leaves, unless the other was played", () => {
  for (const [played, expected] of [
    [[], ["red1 red2 red3"]],
    [[2], ["red1 red2", "red3"]],
  ]) {
    const rack = rackOf("red1 red2 red3 . red3");
    rack.worths.set("red1,red2,red3", { value: 6 });
    rack.leaving = played.map((slot) => rack.slots[slot]);
    rack.hold(["red1", "red2", "red3"]);
    assert.deepEqual(groupsIn(rack), expected);
  }
});

test("tiles that are taken back return to their slots", () => {
  const rack = rackOf("blue9 . red1 red2 red3");
  const before = [...rack.slots];
  rack.hold(["blue9"]);
  rack.hold(["blue9", "red1", "red2", "red3"]);
  assert.deepEqual([rack.slots, rack.fresh], [before, null]);
});

test("a drawn tile lands where it was dropped, and is the fresh one", () => {
  const rack = rackOf("red1 red3");
  rack.landing = { slot: 0, after: true };
  rack.hold(["red1", "red2", "red3"]);
  assert.deepEqual([groupsIn(rack), rack.fresh], [["red1 red2 red3"], { tile: "red2" }]);
});

test("sorting skips a meld of which a tile has been played meanwhile", () => {
  const rack = rackOf("blue5 red3 blue4 red2 red1");
  rack.arrange(
    [
      ["blue4", "blue5", "blue6"],
      ["red1", "red2", "red3"],
    ],
    ["red1", "red2", "red3", "blue4", "blue5"],
  );
  assert.deepEqual(groupsIn(rack), ["red1 red2 red3", "blue4 blue5"]);
});

test("turning the screen keeps the groups, and turning it back keeps the slots", () => {
  const rack = rackOf(". red1 red2 red3 . . . blue9");
  const before = [...rack.slots];
  rack.reshape({ columns: 4, rows: 4 });
  assert.deepEqual(groupsIn(rack), ["red1 red2 red3", "blue9"]);
  rack.reshape(WIDE);
  assert.deepEqual(rack.slots, before);
});
