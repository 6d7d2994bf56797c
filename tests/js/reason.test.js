import "./english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadMessages } from "../../src/okey101/web/lib/i18n.js";
import { reasonText } from "../../src/okey101/web/review/reason.js";

await loadMessages("reason");

test("a reason names every tile, and begins with a capital", () => {
  assert.equal(
    reasonText({ reason: "loose_tile_kept", details: { tile: "black7", other: "red4", tiles: ["black6"] } }),
    "Black 7 needed only black 6 for a meld, while red 4, which stayed, was spare.",
  );
  assert.equal(
    reasonText({ reason: "place_given", details: { tiles: ["red3"], others: ["red2", "fake"] } }),
    "Laying red 3 could have waited: it gave the rivals a place to add red 2 and fake okey.",
  );
});

test("a kept okey is named, and a reason that needs another turn says so", () => {
  const details = { tiles: ["blue8", "blue9"], okeys: 1, count: 8, last_turn: true };
  assert.match(
    reasonText({ reason: "no_way_to_finish", details }),
    /^With blue 8, blue 9 and okey kept, 8 of .* another turn is unlikely/,
  );
});

test("praise has its sentence, and a decision with neither has none", () => {
  assert.match(reasonText({ reason: null, praise: "well_kept_okey", details: { count: 9 } }), /^With 9 in/);
  assert.equal(reasonText({ reason: null, praise: null, details: {} }), "");
});
