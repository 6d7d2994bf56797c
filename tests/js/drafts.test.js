import "./english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { draftOf, entryOf, keepDraft, lineOf } from "../../src/okey101/web/pad/drafts.js";

const typed = (left) => entryOf({ ...lineOf({ opened: "melds" }), left }, "Can");

test("an entry comes back from its line unchanged", () => {
  for (const entry of [
    {},
    { opened: "melds", left: [3, 9, 12], okeys: 0 },
    { opened: "pairs", left: [5], okeys: 2 },
    { opened: "pairs", finished: true, with_okey: true, elden: false },
    { opened: "melds", finished: true, with_okey: false, elden: true },
  ])
    assert.deepEqual(entryOf(lineOf(entry), "Can"), entry);
});

test("what is left may be typed with any separator", () => {
  for (const text of [" 3, 9;12 okey", "3+9+12+Joker", "03\u00a09 + 12 + OKEY +"])
    assert.deepEqual(typed(text), { opened: "melds", left: [3, 9, 12], okeys: 1 });
});

test("a word that cannot be read is quoted, and a signed number is not taken for a tile", () => {
  for (const word of ["1.5", "3-9", "−5", "on", "1234567"])
    assert.throws(() => typed(`4 ${word}`), { message: new RegExp(`^Can: “${word}” is not a number`) });
  assert.throws(() => typed("5 +101"), { message: /^Can: “\+101” looks like a fine/ });
});

test("a draft lasts only while the hand is as it was when the draft was typed", () => {
  const lines = [lineOf({ opened: "pairs", left: [5] })];
  keepDraft("ABCDEF", 2, null, lines);
  assert.deepEqual(draftOf("ABCDEF", 2, null), lines);
  assert.equal(draftOf("ABCDEF", 2, [{}, {}, {}, {}]), undefined);
  assert.equal(draftOf("ABCDEF", 1, null), undefined);
  keepDraft("ABCDEF", 2, null, null);
  assert.equal(draftOf("ABCDEF", 2, null), undefined);
});
