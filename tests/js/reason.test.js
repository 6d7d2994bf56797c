import "./english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadMessages } from "../../src/okey101/web/lib/i18n.js";
import { reasonText } from "../../src/okey101/web/review/reason.js";

await loadMessages("reason");

test("a reason names every tile, and begins with a capital", () => {
  assert.equal(
    reasonText({ reason: "loose_tile_kept", details: { tile: "black7", other: "red4", tiles: ["black6"] } }),
    "Black 7 was one tile from a meld (black 6), while red 4, which stayed, was spare.",
  );
  assert.equal(
    reasonText({ reason: "place_given", details: { tiles: ["red3"], others: ["red2", "fake"] } }),
    "Laying red 3 could have waited: it gave the rivals a place to add red 2, fake okey.",
  );
});

test("praise has its sentence, and a decision with neither has none", () => {
  assert.match(reasonText({ reason: null, praise: "well_kept_okey", details: { count: 9 } }), /^With 9 in/);
  assert.equal(reasonText({ reason: null, praise: null, details: {} }), "");
});
