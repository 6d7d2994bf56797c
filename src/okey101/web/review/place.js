// What the page shows, and how its address says so.

import { t } from "../lib/i18n.js";

/**
 * @typedef {object} Place
 * @property {number} hand
 * @property {number} seat
 * @property {number | null} move null is the deal
 * @property {boolean} better whether the table shows the coach's moves
 * @property {string} tab `report` or `steps`; only small screens have to choose
 */

/** The tab of an address that names none. @param {number | null} move */
const usualTab = (move) => (move === null ? "report" : "steps");

/**
 * A part that is damaged is an error: no other hand may pass for it.
 * @param {string} search
 */
export function placeIn(search) {
  /** @type {(name: string, form: RegExp) => string | null} */
  function part(name, form) {
    const text = new URLSearchParams(search).get(name);
    if (text !== null && !form.test(text)) throw new Error(t("coach.bad_link", { part: `${name}=${text}` }));
    return text;
  }
  const [hand, seat, move] = [
    part("hand", /^\d{1,4}$/),
    part("seat", /^[0-3]$/),
    part("move", /^\d{1,4}$/),
  ].map((text) => (text === null ? null : Number(text)));
  const better = part("show", /^better$/) !== null;
  return { hand, seat, move, better, tab: part("tab", /^(report|steps)$/) ?? usualTab(move) };
}

/** @param {Place} place */
export function queryOf({ hand, seat, move, better, tab }) {
  return [
    `?hand=${hand}&seat=${seat}`,
    move !== null && `move=${move}`,
    better && "show=better",
    tab !== usualTab(move) && `tab=${tab}`,
  ]
    .filter(Boolean)
    .join("&");
}
