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
