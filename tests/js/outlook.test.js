import assert from "node:assert/strict";
import { test } from "node:test";
import { currentHand, entriesOf, lastChange, waitingFines } from "../../src/okey101/web/pad/outlook.js";

const [STORED, TYPED] = [[{ opened: "melds" }], [{ opened: "pairs" }]];
const write = (hand) => ({ type: "write_hand", id: `write${hand}`, hand, entries: TYPED });
const erase = (hand) => ({ type: "erase_hand", id: `erase${hand}`, hand });
const fine = (id, hand) => ({ type: "write_fine", id, hand });
const undo = (change) => ({ type: "undo", id: `undo-${change}`, change });
const PAD = {
  hands: [{ entries: STORED }, { entries: null }, { entries: null }],
  last_change: fine("stored", 1),
};

test("the last waiting command for a hand decides its entries, unless it is undone", () => {
  assert.equal(entriesOf(PAD, [write(2)], 1), STORED);
  assert.equal(entriesOf(PAD, [erase(1), write(1)], 1), TYPED);
  assert.equal(entriesOf(PAD, [write(1), erase(1)], 1), null);
  assert.equal(entriesOf(PAD, [erase(1), undo("erase1")], 1), STORED);
  assert.equal(entriesOf(PAD, [], 4), null);
});

test("the hand in play is the first without entries", () => {
  const waiting = [[], [write(2)], [write(3)], [erase(1)], [write(2), write(3)]];
  assert.deepEqual(
    waiting.map((each) => currentHand(PAD, each)),
    [2, 3, 2, 1, null],
  );
});

test("a hand's waiting fines leave out those of other hands and those undone", () => {
  assert.deepEqual(waitingFines([fine("a", 2), fine("b", 1), write(2), fine("c", 2), undo("c")], 2), [
    fine("a", 2),
  ]);
});

test("undo goes back through what waits to the stored change, and passes over settings", () => {
  const next = (...waiting) => lastChange(PAD, waiting)?.id;
  assert.equal(next(), "stored");
  assert.equal(next(write(2), { type: "configure", id: "settings" }), "write2");
  assert.equal(next(write(2), undo("write2")), "stored");
  assert.equal(next(undo("stored")), undefined);
});
