import { t } from "../lib/i18n.js";

/** @type {(waiting: number, playing: number) => string} */
export const countsText = (waiting, playing) => t("common.queue_counts", { waiting, playing });
