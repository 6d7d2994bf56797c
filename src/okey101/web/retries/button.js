import { t } from "../lib/i18n.js";
import { icon, workButton } from "../lib/ui.js";
import { sitDown } from "../start/sit-down.js";

/** @import { DecisionAt } from "../protocol.js" */

/**
 * Makes the table for a try and goes there. Throws a `Refusal`.
 * @param {DecisionAt} decision
 * @param {boolean} [cameBack] it is one of the mistakes that are due
 */
export const startTry = ({ code, hand, move }, cameBack = false) =>
  sitDown("/api/retries", { code, hand, move, came_back: cameBack });

/**
 * "Try again", for a decision of an ended hand. Its page loads the messages of the areas `retry` and `room`.
 * @type {(decision: DecisionAt) => HTMLElement}
 */
export const tryAgainButton = (decision) =>
  workButton("try-again", [icon("undo"), t("retry.try_again")], () => startTry(decision));
