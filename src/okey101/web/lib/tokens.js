import { recall, remember } from "./memory.js";

/**
 * This browser's token at each table that it has visited, by code, oldest first.
 * @returns {[code: string, token: string][]}
 */
export function knownTables() {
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
