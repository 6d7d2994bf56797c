// What the three parts of a score come to, in one sentence.

import { t } from "../lib/i18n.js";
import { points } from "../lib/score.js";
import { isOwnMistake } from "./steps.js";

/** @import { Split, Verdict, Walkthrough } from "../protocol.js" */

/** Fewer points than these are called little. */
const LITTLE = 10;

/**
 * How often the player should have opened, and let the chance go.
 * @param {Walkthrough} hand
 * @param {number} seat
 * @param {Verdict[]} verdicts
 */
export function missedOpenings({ positions }, seat, verdicts) {
  return verdicts.filter(isOwnMistake).filter(({ decision: { move, played }, better }) => {
    const { worth, needed } = positions[move].racks[seat];
    // A draw gives no opening up if the rack opens without the neighbour's tile.
    const stillCan = played.at(-1)?.do === "draw" && worth >= needed;
    return better?.openings[seat] && !positions[move + played.length].board.openings[seat] && !stillCan;
  }).length;
}

/**
 * Which sentence is true of a split.
 * @param {Split} split
 * @param {number} missed openings
 */
export function meaningOf({ luck, skill, stand_in: standIn }, missed) {
  const own = skill - standIn;
  // Each miss is measured against opening there and then, so together they can pass the score itself.
  if (missed > 1 && luck < 0) return "second_chance";
  if (standIn >= LITTLE && standIn > Math.max(own, luck)) return "stand_in";
  if (Math.abs(luck) < LITTLE) return own < LITTLE ? "as_usual" : "decisions";
  if (own < LITTLE) return luck > 0 ? "unlucky" : "lucky";
  if (luck > 0) return luck > own && luck > standIn ? "mostly_luck" : "both";
  return -luck >= own ? "rescued" : "softened";
}

/**
 * @param {Split} split
 * @param {"hand" | "match"} of
 * @param {number} [missed] openings
 */
export function meaningText(split, of, missed = 0) {
  return t(`coach.means_${meaningOf(split, missed)}`, {
    usual: t(`coach.usual_${of}`, { deal: points(split.deal) }),
    luck: Math.abs(split.luck),
    own: split.skill - split.stand_in,
    stand_in: split.stand_in,
    missed,
  });
}
