import "./english.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fineSentence, points, scoreReasons, scoreSum, signed } from "../../src/okey101/web/lib/score.js";

const PLAIN = { kind: "opened", parts: [3, 9, 12], rack_factor: 1, table_factor: 1, doubles: [], fines: [] };
const FINE = { seat: 0, reason: "okey_discarded", points: 101, tile: "yellow3" };
const BONUS = { seat: 0, reason: "indicator_shown", points: -101 };

test("numbers have a true minus, and a plus where it is asked for", () => {
  assert.deepEqual([-101, 0, 24].map(points), ["−101", "0", "24"]);
  assert.deepEqual([-101, 0, 24].map(signed), ["−101", "0", "+24"]);
});

test("a sum has brackets only where a factor needs them, and its fines come last", () => {
  for (const [changes, sum] of [
    [{}, "3 + 9 + 12"],
    [{ table_factor: 2 }, "(3 + 9 + 12) × 2"],
    [{ parts: [-101], table_factor: 4 }, "−101 × 4"],
    [{ parts: [5], rack_factor: 2, table_factor: 2 }, "5 × 2 × 2"],
    [{ table_factor: 2, fines: [FINE, BONUS] }, "(3 + 9 + 12) × 2 + 101 − 101"],
  ])
    assert.equal(scoreSum({ ...PLAIN, ...changes }), sum);
});

test("the reasons follow the order of the sum", () => {
  assert.deepEqual(scoreReasons(PLAIN), ["left on the rack"]);
  assert.deepEqual(scoreReasons({ ...PLAIN, table_factor: 4, doubles: ["okey", "pairs"], fines: [BONUS] }), [
    "left on the rack",
    "okey finish, pairs finish: ×4",
    "showed the indicator: −101",
  ]);
});

test("a fine names its player and its tile", () => {
  assert.equal(fineSentence(FINE, "Ayşe"), "Ayşe discarded an okey (yellow 3): +101");
});

test("in Turkish the tile comes before its verb", () => {
  const common = JSON.parse(
    readFileSync(new URL("../../src/okey101/locales/tr/common.json", import.meta.url)),
  );
  for (const reason of ["okey_discarded", "fitting_discarded", "tile_returned", "indicator_shown", "fed"])
    assert.match(common[`fine_${reason}`], /\{which\} .*[ıi]$/);
});
