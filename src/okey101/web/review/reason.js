import { t, tileName } from "../lib/i18n.js";

/**
 * The coach's sentence about a decision, if it has one. Its page loads the messages of the area `reason`.
 * @param {import("../protocol.js").Decision} decision
 */
export function reasonText({ reason, praise, details }) {
  const code = reason ?? praise;
  if (!code) return "";
  const other = details?.other ? tileName(details.other) : "";
  const blanks = { ...details, other, others: details?.others?.map(tileName) ?? [] };
  const text = t(`reason.${code}`, /** @type {import("../lib/i18n.js").Details} */ (blanks));
  // A sentence may begin with a tile's name.
  return text[0].toUpperCase() + text.slice(1);
}
