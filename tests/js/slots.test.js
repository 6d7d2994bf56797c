import assert from "node:assert/strict";
import { test } from "node:test";
import { freeSlot, groupsOf, moved, packed } from "../../src/okey101/web/table/slots.js";
import { seeded } from "./seeded.js";

// A rack is drawn with a letter for a tile, a dot for an empty slot and a space between rows.
const PIECES = Object.fromEntries([..."abcdefghijkl"].map((tile) => [tile, { tile }]));
const read = (text) => [...text.replaceAll(" ", "")].map((letter) => PIECES[letter] ?? null);
const letters = (slots) => slots.map((piece) => piece?.tile ?? ".").join("");
const drawn = (slots) => letters(slots).match(/.{6}/g).join(" ");
const SMALL = { columns: 6, rows: 2 };

test("a gap or the end of a row ends a group", () => {
  const groups = groupsOf(read("ab.cde fg...h"), 6).map(({ start, pieces }) => `${start}${letters(pieces)}`);
  assert.deepEqual(groups, ["0ab", "3cde", "6fg", "11h"]);
});

test("a new tile goes to the last slot that touches nothing, or else beside a loose tile", () => {
  assert.equal(freeSlot(read("abc... ....de"), 6, []), 8);
  assert.equal(freeSlot(read("abcde. fghij."), 6, read("fghij")), 5);
});

test("packing leaves gaps between melds, gives loose tiles their own row and halves what is too long", () => {
  assert.equal(drawn(packed([read("abc"), read("de")], read("fg"), SMALL)), "abc.de fg....");
  assert.equal(drawn(packed([read("abcd"), read("efg")], read("h"), SMALL)), "abcd.. efg..h");
  assert.equal(drawn(packed([read("abcdefg")], [], SMALL)), "abcd.. efg...");
});

for (const [what, before, tiles, slot, after, expected] of [
  ["a tile goes to an empty slot", "abc... ......", "b", 8, false, "a.c... ..b..."],
  ["a tile goes before another", "abc.d. e.....", "e", 1, false, "aebc.d ......"],
  ["a tile goes after another", "abc.d. e.....", "e", 1, true, "abec.d ......"],
  ["a tile leaves no hole in its own group", "abcd.. ......", "a", 2, true, "bcad.. ......"],
  ["a gap closes when the row has no other room", "abc.de f.....", "f", 0, false, "fabcde ......"],
  ["two tiles change places when the row is full", "abcdef g.....", "g", 2, false, "abgdef c....."],
  ["a meld moves as a whole", "abc... .de...", "abc", 6, false, "...... abc.de"],
  ["a meld sends what is in its way to another row", "abc... defg..", "abc", 6, false, "..defg abc..."],
]) {
  test(what, () => {
    const slots = Object.freeze(read(before));
    assert.equal(drawn(moved(slots, 6, read(tiles), { slot, after })), expected);
  });
}

for (const [columns, rows] of [
  [16, 2],
  [9, 4],
]) {
  test(`random handling of ${columns} columns loses no tile and breaks no meld`, () => {
    const below = seeded(1);
    for (let round = 0; round < 1500; round++) {
      const all = Array.from({ length: 22 }, (_, tile) => ({ tile }));
      const loose = [...all];
      const melds = [];
      const nextSize = () => (round % 4 === 0 ? 2 : 3 + below(round % 3 ? 3 : 11));
      for (let size = nextSize(); size < loose.length && below(12); size = nextSize())
        melds.push(loose.splice(0, size));

      let slots = packed(melds, loose, { columns, rows });
      const stands = (meld) =>
        groupsOf(slots, columns).some(
          ({ pieces }) => pieces.length === meld.length && pieces.every((piece, at) => piece === meld[at]),
        );
      assert.ok(
        melds.every((meld) => meld.length > columns || stands(meld)),
        "sorting broke a meld",
      );

      for (let move = 0; move < 20; move++) {
        assert.equal(slots.length, columns * rows);
        assert.equal(slots.filter(Boolean).length, 22);
        assert.ok(
          all.every((piece) => slots.includes(piece)),
          "a tile was lost",
        );
        const groups = groupsOf(slots, columns);
        const pieces = below(3) ? [all[below(22)]] : groups[below(groups.length)].pieces;
        const slot = below(slots.length);
        slots = moved(slots, columns, pieces, { slot, after: below(2) === 1 });
        const first = slots.indexOf(pieces[0]);
        assert.equal(Math.floor(first / columns), Math.floor(slot / columns), "a tile missed its row");
        assert.ok(
          pieces.every((piece, at) => slots[first + at] === piece),
          "a meld came apart",
        );
      }
    }
  });
}
