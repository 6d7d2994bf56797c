import "./english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Rack, tilesOf } from "../../src/okey101/web/table/rack.js";
import { seeded } from "./seeded.js";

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

test("a leftover that was moved into an emptied place does not end up inside the returned run", () => {
  const rack = rackOf("red1 red2 red3 . blue9");
  rack.hold(["blue9"]);
  rack.move(rack.pieces, { slot: 1, after: false });
  rack.hold(["blue9", "red1", "red2", "red3"]);
  assert.deepEqual(groupsIn(rack), ["red1 red2 red3", "blue9"]);
});

const SHAPES = [
  { columns: 16, rows: 2 },
  { columns: 9, rows: 4 },
  { columns: 14, rows: 2 },
  { columns: 8, rows: 4 },
];

/** Each takes a rack and gives the one that the player has afterwards. */
const MEDDLINGS = {
  reload(rack, below) {
    const again = new Rack(SHAPES[below(4)]);
    const tiles = rack.allSlots.map((piece) => piece?.tile ?? null);
    again.restore(tiles, rack.shape.columns, JSON.parse(JSON.stringify(rack.turnNotes)));
    return again;
  },
  turn: (rack, below) => rack.reshape(SHAPES[below(4)]),
  sort: (rack) => rack.arrange([], tilesOf(rack.pieces).sort()),
  shrink: (rack) => rack.shrink(rack.pieces.length),
  move(rack, below) {
    rack.move([rack.pieces[below(rack.pieces.length)]], { slot: below(rack.slots.length), after: false });
  },
};

test("whatever happens after an opening, taking it back gives the melds as they were", () => {
  const below = seeded(1);
  for (let round = 0; round < 500; round++) {
    const melds = ["red", "blue", "black", "yellow"]
      .slice(0, 2 + below(3))
      .map((colour) => Array.from({ length: 3 + below(3) }, (_, at) => `${colour}${at + 1}`));
    const loose = Array.from({ length: 22 - melds.flat().length }, (_, at) => `loose${at}`);
    const all = [...melds.flat(), ...loose];
    const drawn = all[below(22)];
    let rack = new Rack(SHAPES[below(4)]);
    rack.deal(all.filter((tile) => tile !== drawn));
    rack.hold(all);
    rack.arrange(melds, all);
    rack.hold(loose);

    const done = Array.from({ length: below(5) }, () => Object.keys(MEDDLINGS)[below(5)]);
    for (const name of done) rack = MEDDLINGS[name](rack, below) ?? rack;
    rack.hold(all);
    const story = `round ${round}: ${done}`;
    assert.deepEqual(tilesOf(rack.pieces).sort(), all.toSorted(), story);
    for (const meld of melds) assert.ok(groupsIn(rack).includes(meld.join(" ")), story);
    assert.equal(rack.pieces.find((piece) => piece === rack.fresh)?.tile, drawn, story);
  }
});

test("spare rows give way without moving a tile, and come back for tiles that are taken back", () => {
  const rack = rackOf("red1 red2 red3 . . . . . . blue9 . blue1");
  const before = [...rack.slots];
  rack.hold(["blue9", "blue1"]);
  rack.shrink(3);
  assert.deepEqual(rack.slots, before.slice(8));
  rack.hold(tilesOf(before.filter(Boolean)));
  assert.deepEqual(rack.slots, before);
});
