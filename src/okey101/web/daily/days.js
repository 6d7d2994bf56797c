// Days, which are written as 2026-12-30.

import { language } from "../lib/i18n.js";

export const DAY_MS = 24 * 3600 * 1000;
/** The static site has no operator, so on every device its day is Istanbul's. */
export const SITE_OFFSET_MS = 3 * 3600 * 1000;

const names = new Intl.DateTimeFormat(language, { day: "numeric", month: "long", timeZone: "UTC" });

/** Such as "30 Aralık". @param {string} day */
export const dayName = (day) => names.format(Date.parse(day));

/** @type {(day: string, days: number) => string} */
export const dayAfter = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const siteDay = () => new Date(Date.now() + SITE_OFFSET_MS).toISOString().slice(0, 10);
