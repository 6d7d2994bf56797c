import "./english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadMessages } from "../../src/okey101/web/lib/i18n.js";
import { intervalText, lossText } from "../../src/okey101/web/review/loss.js";
import { meaningOf, meaningText, missedOpenings } from "../../src/okey101/web/review/meaning.js";
import { placeIn, queryOf } from "../../src/okey101/web/review/place.js";

await loadMessages("coach");

const split = (luck, own, standIn = 0) => ({ deal: 108, luck, skill: own + standIn, stand_in: standIn });

const SENTENCES = [
  [split(-9, 9), "neither luck nor the decisions changed that much"],
  [split(94, 0), "the decisions cost little, but bad luck added 94 points"],
  [split(-209, 3), "the decisions cost little, and good luck took 209 points off"],
  [split(4, 90), "luck changed little, but the decisions added 90 points"],
  [split(57, 37), "bad luck added 57 points, more than the 37 that the decisions cost"],
  [split(47, 47), "the decisions added 47 points, and bad luck another 47"],
  [split(-60, 60), "gave away 60 points, and this time luck won them all back"],
  [split(-127, 221), "gave away 221 points, and luck won 127 of them back"],
  [split(20, 0, 74), "place added 74 points, more than luck or their own decisions did"],
];

for (const [parts, words] of SENTENCES)
  test(`a split means: ${words}`, () => {
    assert.match(
      meaningText(parts, "hand"),
      new RegExp(`^Tiles like these score 108 on average.*${words}\\.$`),
    );
    assert.match(meaningText(parts, "match"), new RegExp(`^Deals like these total 108 .*${words}\\.$`));
  });

test("good luck beside two missed openings is explained as the second chance", () => {
  assert.match(
    meaningText(split(-127, 221), "hand", 2),
    /missed 2 times .* another chance counts as good luck/,
  );
  assert.equal(meaningOf(split(-127, 221), 1), "softened");
  assert.equal(meaningOf(split(30, 64), 2), "both");
});

test("what a sentence claims holds for every split that gets it", () => {
  const claims = {
    as_usual: (luck, own) => Math.abs(luck) < 10 && own < 10,
    unlucky: (luck, own) => luck > 0 && own < 10,
    lucky: (luck, own) => luck < 0 && own < 10,
    decisions: (luck, own) => Math.abs(luck) < 10 && own > 1,
    mostly_luck: (luck, own, standIn) => luck > Math.max(own, standIn) && own > 1,
    both: (luck, own) => luck > 1 && own > 1,
    rescued: (luck, own) => own > 1 && luck + own <= 0,
    softened: (luck, own) => luck < 0 && luck + own > 0,
    stand_in: (luck, own, standIn) => standIn > Math.max(own, luck, 1),
  };
  const sizes = [0, 1, 9, 10, 11, 50, 300];
  const seen = new Set();
  for (const luck of sizes.flatMap((size) => [size, -size]))
    for (const own of sizes)
      for (const standIn of sizes) {
        const meaning = meaningOf(split(luck, own, standIn), 0);
        seen.add(meaning);
        assert.ok(claims[meaning](luck, own, standIn), `${meaning}: ${[luck, own, standIn]}`);
      }
  assert.equal(seen.size, Object.keys(claims).length);
});

test("an opening is missed only by the player's own mistake, which gives the chance up", () => {
  const at = (worth, opening = null) => ({ racks: [{ worth, needed: 101 }], board: { openings: [opening] } });
  const miss = (what) => ({
    decision: { move: 0, played: [{ do: what }], mistake: true },
    better: { openings: [{}] },
  });
  const count = (verdict, ...positions) => missedOpenings({ positions }, 0, [verdict]);
  assert.equal(count(miss("discard"), at(110), at(110)), 1);
  assert.equal(count(miss("draw"), at(90), at(110)), 1);
  assert.equal(count(miss("draw"), at(110), at(110)), 0);
  assert.equal(count(miss("discard"), at(110), at(0, {})), 0);
  const { decision } = miss("discard");
  for (const change of [
    { stand_in: true },
    { better: { openings: [null] } },
    { decision: { ...decision, mistake: false } },
  ])
    assert.equal(count({ ...miss("discard"), ...change }, at(110), at(110)), 0);
});

test("a loss is in whole points, and never none", () => {
  assert.deepEqual(
    [0.2, 1.4, 2.5, 98.4].map((loss) => lossText({ loss })),
    ["Under 1 point", "1 point lost", "3 points lost", "98 points lost"],
  );
});

test("an interval is never empty, and never below zero", () => {
  assert.match(intervalText({ loss: 61.4, ci95: 8.2 }), /between 53 and 70 points/);
  assert.match(intervalText({ loss: 98, ci95: 0.3 }), /within a point/);
  assert.match(intervalText({ loss: 3, ci95: 8.2 }), /12 at most, and perhaps nothing/);
});

test("every place comes back from its address", () => {
  for (const move of [null, 0, 17])
    for (const better of [false, true])
      for (const tab of ["report", "steps"]) {
        const place = { hand: 2, seat: 0, move, better, tab };
        assert.deepEqual(placeIn(queryOf(place)), place);
      }
});

test("an address that names no tab opens on its move, or else on the report", () => {
  assert.deepEqual([placeIn("?move=0").tab, placeIn("?hand=1").tab], ["steps", "report"]);
});
