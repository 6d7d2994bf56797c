import { language, t } from "../lib/i18n.js";

/** @import { Estimate } from "../protocol.js" */

/** Whole points, but for figures so small that a tenth tells them apart. @param {number} points */
export const figure = (points) =>
  points.toLocaleString(language, { maximumFractionDigits: points < 10 ? 1 : 0 });

/** The ends of an interval in whole points, rounded outwards. @param {Estimate} lost */
export const ends = ({ low, high }) => ({ low: Math.floor(low), high: Math.ceil(high) });

/** @param {Estimate} lost */
export const range = (lost) => t("progress.range", ends(lost));
