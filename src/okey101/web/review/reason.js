import { t } from "../lib/i18n.js";

/**
 * The coach's sentence about a decision, if it has one. Its page loads the messages of the area `reason`.
 * @param {import("../protocol.js").Decision} decision
 */
export function reasonText({ reason, praise, details }) {
  const code = reason ?? praise;
  return code ? t(`reason.${code}`, /** @type {import("../lib/i18n.js").Details} */ (details)) : "";
}
