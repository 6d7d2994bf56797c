// What a decision cost, in whole points.

import { t } from "../lib/i18n.js";

/** @typedef {Pick<import("../protocol.js").Decision, "loss" | "ci95">} Loss */

/** @param {Loss} decision */
export function lossText({ loss }) {
  if (loss < 1) return t("coach.loss_tiny");
  const whole = Math.round(loss);
  return whole === 1 ? t("coach.loss_one") : t("coach.loss", { loss: whole });
}

/** @param {Loss} decision */
export function intervalText({ loss, ci95 }) {
  if (ci95 < 1) return t("coach.interval_narrow");
  if (ci95 >= loss) return t("coach.interval_from_none", { high: Math.ceil(loss + ci95) });
  return t("coach.interval", { low: Math.round(loss - ci95), high: Math.round(loss + ci95) });
}
