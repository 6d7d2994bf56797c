// Tokens for one table or pad. They come from private links and from earlier releases, and go to the player.

import { recall, remember } from "./memory.js";

/** @typedef {{ code: string, token: string, seated: boolean }} Held */
/** @typedef {{ code: string, token: string | null }} PadToken */

/**
 * This browser's token at each table that it has visited, by code, oldest first.
 * @returns {[code: string, token: string][]}
 */
function knownTables() {
  return recall("tables", []);
}

/** @param {string} code */
export function tokenFor(code) {
  return new Map(knownTables()).get(code) ?? null;
}

/**
 * @param {string} code
 * @param {string | null} token null forgets the table
 */
export function keepToken(code, token) {
  const others = knownTables().filter(([known]) => known !== code);
  remember("tables", token ? [...others, [code, token]] : others);
}

/** @type {() => [code: string, seat: number][]} */
const knownSeats = () => recall("seats", []);

/**
 * The seat that this browser last had at a table; null where it only watched.
 * @param {string} code
 * @returns {number | null}
 */
export function seatAt(code) {
  return new Map(knownSeats()).get(code) ?? null;
}

/**
 * @param {string} code
 * @param {number | null} seat
 */
export function keepSeat(code, seat) {
  const others = knownSeats().filter(([known]) => known !== code);
  remember("seats", seat === null ? others : [...others, [code, seat]]);
}

/** @type {() => string[]} the codes that the player took off their list of unfinished matches */
export const hiddenTables = () => recall("hidden", []);

/**
 * @param {string} code
 * @param {boolean} hidden
 */
export function hideTable(code, hidden) {
  const others = hiddenTables().filter((known) => known !== code);
  remember("hidden", hidden ? [...others, code] : others);
}

/** @type {() => PadToken[]} */
const knownPads = () => recall("pads", []);

/** @returns {Held[]} those that the server has yet to be given */
export function heldTokens() {
  return [
    ...knownTables().map(([code, token]) => ({ code, token, seated: seatAt(code) !== null })),
    ...knownPads().flatMap(({ code, token }) => (token ? [{ code, token, seated: true }] : [])),
  ];
}

/**
 * The tokens are forgotten, so that signing the device out takes the seats and pads away too.
 * @param {Held[]} held
 */
export function noteHandedIn(held) {
  for (const { code, seated } of held) {
    keepToken(code, null);
    // An earlier release took a match off the list by forgetting its seat.
    if (!seated) hideTable(code, true);
  }
  const isNoted = (/** @type {PadToken} */ pad) => held.some(({ token }) => token === pad.token);
  remember(
    "pads",
    knownPads().map((pad) => (isNoted(pad) ? { ...pad, token: null, playerKeeps: true } : pad)),
  );
}

/**
 * Someone else's token, for this tab alone and until it closes.
 * @param {string} code
 * @param {string | null} token
 */
export function borrow(code, token) {
  if (token) sessionStorage.setItem(`okey101.borrowed.${code}`, token);
}

/** @param {string} code */
export function borrowedToken(code) {
  return navigator.cookieEnabled ? sessionStorage.getItem(`okey101.borrowed.${code}`) : null;
}
