import assert from "node:assert/strict";
import { test } from "node:test";
import { checkDeal } from "../../src/okey101/web/room/deal-check.js";
import { commitment, fairDeal } from "../../src/okey101/web/room/shuffle.js";

function sharesOf(digits) {
  return [null, 0, 1, 2, 3].map((seat, at) => {
    const seed = digits[at].repeat(64);
    return { seat, seed, hash: commitment(seed) };
  });
}

function recordOf(shares, byLot = true, dealer = 0) {
  const fairness = { shares, dealer_by_lot: byLot };
  return { fairness, ...fairDeal(fairness, dealer) };
}

const [shares, theirs] = [sharesOf("01234"), sharesOf("56789")];
const [record, other] = [recordOf(shares), recordOf(theirs)];
const sawHashes = { hand: 1, server: shares[0].hash, seeds: [shares[1].seed], shares, draws: {} };
const sawAll = {
  ...sawHashes,
  dealer: record.dealer,
  indicator: record.indicator,
  rack: { seat: 0, tiles: record.racks[0] },
  draws: { 19: record.stock[0] },
};

function judged(...given) {
  const { outcome, checks } = checkDeal(...given);
  return [outcome, Object.keys(checks).filter((name) => !checks[name])];
}

const RIGGED = [
  [
    "a player's seed is swapped",
    "seeds",
    recordOf(shares.with(4, { ...shares[4], seed: theirs[4].seed })),
    sawHashes,
  ],
  [
    "the server holds its seed back",
    "seeds",
    recordOf(shares.with(0, { ...shares[0], seed: null })),
    sawHashes,
  ],
  ["a hash is swapped with its seed", "hashes", recordOf(shares.with(4, theirs[4])), sawHashes],
  ["the stock is reordered", "shuffle", { ...record, stock: record.stock.toReversed() }, sawHashes],
  ["the first dealer is not drawn by lot", "dealer", recordOf(shares, false), sawHashes],
  ["another dealer was shown", "dealer", record, { ...sawAll, dealer: (record.dealer + 1) % 4 }],
  ["another indicator was shown", "indicator", record, { ...sawAll, indicator: other.indicator }],
  ["another rack was dealt", "rack", record, { ...sawAll, rack: { seat: 0, tiles: other.racks[0] } }],
  ["another tile was drawn", "draws", record, { ...sawAll, draws: { 19: record.stock[1] } }],
];

for (const [how, check, rigged, note] of RIGGED) {
  test(`only the check "${check}" fails when ${how}`, () => {
    assert.deepEqual(judged(rigged, 1, [note]), ["failed", [check]]);
  });
}

test("a sound deal is told apart by what this browser had to do with it", () => {
  const abandoned = { ...sawAll, server: theirs[0].hash };
  const verdicts = [[sawAll], [{ ...sawAll, seeds: [] }], [], [abandoned, sawAll]].map((notes) =>
    checkDeal(record, 1, notes),
  );
  assert.deepEqual(
    verdicts.map((verdict) => [verdict.outcome, verdict.abandoned]),
    [
      ["mine", false],
      ["not_mine", false],
      ["unseen", false],
      ["mine", true],
    ],
  );
});

test("the deal must pass to the next seat", () => {
  const second = (seats) => recordOf(theirs, false, (record.dealer + seats) % 4);
  assert.deepEqual(judged(second(1), 2, [sawAll]), ["unseen", []]);
  assert.deepEqual(judged(second(2), 2, [sawAll]), ["failed", ["dealer"]]);
});

test("a seed that went out with its hash counts only if nobody else's came after it", () => {
  const early = { ...sawHashes, revealedEarly: true };
  const alone = shares.slice(0, 2);
  assert.deepEqual(judged(recordOf(alone), 1, [{ ...early, shares: alone }]), ["mine", []]);
  assert.deepEqual(judged(record, 1, [early]), ["not_mine", []]);
});
