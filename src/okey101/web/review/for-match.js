// What the coach says where the standings change its advice.

import { t } from "../lib/i18n.js";

/** @import { Decision } from "../protocol.js" */

/** Whether the played turn is the one that the standings call for. @param {Decision} decision */
export const playedForMatch = ({ for_match, played }) =>
  JSON.stringify(for_match?.moves) === JSON.stringify(played);

/**
 * Empty if the standings change nothing. Its page loads the messages of the area `reason`.
 * @param {Decision} decision
 */
export function forMatchText(decision) {
  if (!decision.for_match) return "";
  const { position, points } = decision.for_match;
  const whose = playedForMatch(decision) ? "played" : "other";
  return t(`reason.match_${position}_${whose}`, { points: Math.round(points) });
}
