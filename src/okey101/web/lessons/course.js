// The seven lessons, and how far this browser has come in them.

import { hasServer } from "../lib/address.js";
import { goToTable } from "../lib/ahead.js";
import { api, Refusal } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";
import { allOptions, changedOptions } from "../lib/rules-picker.js";
import { tokenFor } from "../lib/tokens.js";
import { loadSite } from "../room/site.js";
import { quickSettings } from "../start/own-settings.js";
import { sitDown } from "../start/sit-down.js";

/** @import { NewLesson, Rules, Site } from "../protocol.js" */
/** @typedef {NewLesson["lesson"]} LessonName */
/**
 * The lesson last opened. `passed` holds the steps that the table does not show to be done, such as readings.
 * @typedef {{ lesson: LessonName, code: string, rules: Rules, created: number, passed: string[], isDone?: boolean }} Begun
 */

/** @type {LessonName[]} */
export const LESSONS = ["melds", "opening", "okey", "adding", "taking", "pairs", "finishing"];
/** A day less than its table is kept. */
const RESUMED_SECONDS = 6 * 24 * 3600;

export function doneLessons() {
  const stored = recall("lessons-done", /** @type {unknown} */ ([]));
  return LESSONS.filter((name) => Array.isArray(stored) && stored.includes(name));
}

/** @returns {Begun | null} */
export function lastLesson() {
  const begun = recall("lesson-last", /** @type {Begun | null} */ (null));
  return begun && LESSONS.includes(begun.lesson) && Array.isArray(begun.passed) ? begun : null;
}

/** The lesson in progress. */
export const begunLesson = () => (lastLesson()?.isDone ? null : lastLesson());

/** @param {Begun} begun */
export const keepBegun = (begun) => remember("lesson-last", begun);

/** @type {(name: LessonName, code: string) => void} */
export function keepDone(name, code) {
  remember("lessons-done", [...new Set([...doneLessons(), name])]);
  const last = lastLesson();
  if (last?.code === code) keepBegun({ ...last, isDone: true });
}

/** The one in progress, or else the first that is not done. After all seven, the first again. */
export function nextLesson() {
  const done = doneLessons();
  return begunLesson()?.lesson ?? LESSONS.find((name) => !done.includes(name)) ?? LESSONS[0];
}

/** Deals the lesson anew, under the player's own rules. @param {LessonName} lesson */
export const beginLesson = (lesson) => sitDown("/api/lessons", { lesson, rules: quickSettings().rules });

/** Goes on where the lesson was left, if that can be done. @param {LessonName} lesson */
export async function openLesson(lesson) {
  const begun = begunLesson();
  if (begun?.lesson !== lesson || !(await canResume(begun))) return beginLesson(lesson);
  // The table's page notes the date again. If that table is gone after all, the next tap deals anew.
  keepBegun({ ...begun, created: 0 });
  goToTable(begun.code);
}

/** @param {Begun} begun */
async function canResume({ code, rules, created }) {
  const isRecent = Date.now() / 1000 - created < RESUMED_SECONDS;
  const site = await loadSite();
  if (!isRecent || changesIn(site, rules) !== changesIn(site, quickSettings().rules)) return false;
  // On the static site asking would wait for Python to start, and a server shows the table only to its player.
  if (!hasServer || tokenFor(code)) return true;
  try {
    await api(`/api/tables/${code}`);
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.code === "no_such_table") return false;
    throw error;
  }
}

/**
 * The same text for the same rules, whether or not they name their defaults.
 * @param {Site} site
 * @param {Rules} rules
 */
function changesIn(site, rules) {
  return JSON.stringify(changedOptions(site, allOptions(site, rules)));
}
