// The daily deal without Python. A day's table has a code that follows from the date, so two tabs make one
// table, and a backup's days fall into place.

import { DAY_MS, dayAfter, SITE_OFFSET_MS, siteDay } from "../daily/days.js";
import { built } from "./built.js";
import { store } from "./games.js";
import { askToKeep } from "./keeping.js";

/** @import { Daily, DailyTry } from "../protocol.js" */

/** `engine/worker.js` knows it too. */
const PREFIX = "GN";

/** Backups rely on it, so it must not change. @param {string} day */
function codeOf(day) {
  const [number, base] = [Date.parse(day) / DAY_MS, built.letters.length];
  return (
    PREFIX + [3, 2, 1, 0].map((place) => built.letters[Math.floor(number / base ** place) % base]).join("")
  );
}

/** @type {(day: string) => Promise<DailyTry | null>} */
async function tryOf(day) {
  const code = codeOf(day);
  const row = await store.readRow(code);
  if (!row) return null;
  const score = JSON.parse(row).listing?.table?.sheet[0]?.[0] ?? null;
  return { day, code, score, closes_at: null, unranked: null, place: null, players: null, expert: null };
}

/** As in `okey101/daily/days.py`. @param {string} today */
async function streakUntil(today) {
  const isPlayed = async (/** @type {number} */ ago) =>
    typeof (await tryOf(dayAfter(today, -ago)))?.score === "number";
  let before = 0;
  while (await isPlayed(before + 1)) before++;
  return before + Number(await isPlayed(0));
}

/**
 * Answers `/api/daily`.
 * @param {string} body a `NewDaily` as JSON, or nothing for a GET
 * @returns {Promise<Daily | { code: string }>}
 */
export async function dailyAnswer(body) {
  const day = siteDay();
  if (body) {
    askToKeep();
    await store.writeNote(`new/${codeOf(day)}`, `daily ${JSON.stringify({ ...JSON.parse(body), day })}`);
    return { code: codeOf(day) };
  }
  const next_at = (Date.parse(day) + DAY_MS - SITE_OFFSET_MS) / 1000;
  return { day, next_at, streak: await streakUntil(day), own: await tryOf(day) };
}
