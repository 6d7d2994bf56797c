import { commitment, fairDeal } from "./shuffle.js";

/** @import { Record, Share } from "../protocol.js" */
/** @import { Note } from "./deal-notes.js" */
/**
 * @typedef {object} Verdict
 * @property {"mine" | "not_mine" | "unseen" | "failed"} outcome `unseen`: sound, but first seen after the hand
 * @property {{ [check: string]: boolean }} checks those that could be made, and whether each held
 * @property {boolean} abandoned
 * @property {string[]} ownSeeds
 */

/**
 * @param {unknown} a
 * @param {unknown} b
 */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {Share[]} a
 * @param {Share[]} b
 */
export function sameHashes(a, b) {
  return same(.../** @type {[object, object]} */ ([a, b].map((list) => list.map((s) => [s.seat, s.hash]))));
}

/**
 * Holds the record of an ended hand against its own seeds, and against what this browser saw of it.
 * @param {Record} record
 * @param {number} hand
 * @param {Note[]} notes all of this table's
 * @returns {Verdict}
 */
export function checkDeal(record, hand, notes) {
  const fairness = record.fairness ?? { shares: [], dealer_by_lot: false };
  const { shares } = fairness;
  const attempts = notes.filter((note) => note.hand === hand);
  const note = attempts.find((attempt) => attempt.server === shares[0]?.hash) ?? attempts.at(-1);
  const { dealer, indicator, racks, stock } = record;

  /** @type {Verdict["checks"]} */
  const checks = {
    // A server that could hold its own seed back would have two deals to choose from.
    seeds: Boolean(shares[0]?.seed) && shares.every(({ seed, hash }) => !seed || commitment(seed) === hash),
    shuffle: same(fairDeal(fairness, dealer), { dealer, indicator, racks, stock }),
    dealer:
      fairness.dealer_by_lot === (hand === 1) &&
      notes.every(
        (n) => n.dealer === undefined || n.hand > hand || (n.dealer + hand - n.hand) % 4 === dealer,
      ),
  };
  if (note) checks.hashes = note.shares ? sameHashes(note.shares, shares) : note.server === shares[0]?.hash;
  if (note?.indicator) checks.indicator = note.indicator === indicator;
  if (note?.rack) checks.rack = same([...note.rack.tiles].sort(), [...(racks[note.rack.seat] ?? [])].sort());
  const draws = Object.entries(note?.draws ?? {});
  if (draws.length) checks.draws = draws.every(([left, tile]) => stock.at(-1 - Number(left)) === tile);

  // Whoever added a hash after the seed was out could have chosen the deal.
  const isSpoiled = note?.revealedEarly && shares.length > 2;
  const ownSeeds = note?.shares && !isSpoiled ? note.seeds : [];
  /** @type {Verdict["outcome"]} */
  let outcome = note ? "not_mine" : "unseen";
  if (shares.some(({ seed }) => seed && ownSeeds.includes(seed))) outcome = "mine";
  if (Object.values(checks).includes(false)) outcome = "failed";
  return { outcome, checks, abandoned: attempts.length > 1, ownSeeds };
}
