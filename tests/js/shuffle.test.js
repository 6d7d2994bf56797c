// tests/web/test_shuffle.py holds the same functions to the server's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { commitment, fairDeal } from "../../src/okey101/web/room/shuffle.js";

const page = readFileSync(new URL("../../docs/fair-deals.md", import.meta.url), "utf8");
const { fairness, dealer, indicator, racks, stock } = JSON.parse(
  page.match(/## Test vector.*?```json(.*?)```/s)[1],
);

test("the published test vector's seeds give its hashes and its deal", () => {
  const revealed = fairness.shares.filter(({ seed }) => seed);
  assert.equal(revealed.length, 3);
  for (const { seed, hash } of revealed) assert.equal(commitment(seed), hash);
  assert.deepEqual(fairDeal(fairness, 2), { dealer, indicator, racks, stock });
});

test("every deal uses each tile twice, shows no fake, and gives the dealer's neighbour 22", () => {
  for (let round = 0; round < 200; round++) {
    const shares = [{ seat: null, seed: round.toString(16).padStart(64, "0") }];
    const deal = fairDeal({ shares, dealer_by_lot: false }, round % 4);
    const all = [deal.indicator, ...deal.racks.flat(), ...deal.stock];
    assert.equal(new Set(all).size, 53);
    for (const tile of all) assert.equal(all.filter((each) => each === tile).length, 2);
    assert.notEqual(deal.indicator, "fake");
    assert.equal(deal.dealer, round % 4);
    assert.deepEqual(
      deal.racks.map((rack) => rack.length),
      [0, 1, 2, 3].map((seat) => (seat === (round + 1) % 4 ? 22 : 21)),
    );
  }
});
