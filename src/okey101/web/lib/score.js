import { el } from "./dom.js";
import { t } from "./i18n.js";

/** @import { Fine, Score } from "../protocol.js" */

/**
 * A number with a true minus sign.
 * @param {number} number
 */
export function points(number) {
  return String(number).replace("-", "−");
}

/**
 * The same with a plus too.
 * @param {number} number
 */
export function signed(number) {
  return number > 0 ? `+${number}` : points(number);
}

/**
 * The sum that gives a score's total, such as `(3 + 9 + 12) × 2 + 101`.
 * @param {Score} score
 */
export function scoreSum(score) {
  const factors = [score.rack_factor, score.table_factor].filter((factor) => factor > 1);
  const rack = score.parts.map(points).join(" + ");
  const product = [factors.length && score.parts.length > 1 ? `(${rack})` : rack, ...factors].join(" × ");
  return (
    product + score.fines.map((fine) => ` ${fine.points < 0 ? "−" : "+"} ${Math.abs(fine.points)}`).join("")
  );
}

/**
 * Why each part of that sum is there, in the sum's order.
 * @param {Score} score
 */
export function scoreReasons(score) {
  const doubles = score.doubles.map((reason) => t(`common.double_${reason}`)).join(", ");
  return [
    t(`common.score_${score.kind}`),
    ...(doubles ? [`${doubles}: ×${score.table_factor}`] : []),
    ...score.fines.map(fineLabel),
  ];
}

/**
 * The sum over its reasons. The total is the caller's to show, so a sum that is only that is left out.
 * @param {Score} score
 */
export function scoreElement(score) {
  const sum = scoreSum(score);
  return el(
    "div",
    {},
    sum !== points(score.total) && el("div", { class: "score-sum" }, sum),
    el("div", { class: "score-reasons" }, scoreReasons(score).join(" · ")),
  );
}

/**
 * Such as "discarded an okey: +101".
 * @param {Fine} fine
 */
export function fineLabel(fine) {
  const which = fine.tile ? t("common.fine_tile", { tile: fine.tile }) : "";
  return `${t(`common.fine_${fine.reason}`, { which })}: ${signed(fine.points)}`;
}

/**
 * @param {Fine} fine
 * @param {string} name whose fine it is
 */
export function fineSentence(fine, name) {
  return `${name} ${fineLabel(fine)}`;
}
