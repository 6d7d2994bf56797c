// What this browser saw of each deal while it could still have been changed. Stored, so that tabs and reloads share it.

import { recall, remember } from "../lib/memory.js";

/** @import { Share } from "../protocol.js" */
/**
 * @typedef {object} Note
 * @property {string} code
 * @property {number} hand
 * @property {string} server the server's hash; a second one in a hand means that a deal was abandoned
 * @property {string[]} seeds made by this browser for this deal: one, or one a tab
 * @property {Share[]} [shares] every hash, as first seen complete
 * @property {boolean} [revealedEarly] the seed went out with its hash, as the only one besides the server's
 * @property {number} [dealer]
 * @property {string} [indicator]
 * @property {{ seat: number, tiles: string[] }} [rack] as dealt
 * @property {{ [stockLeft: string]: string }} draws the tiles drawn here, by how many then stayed in the stock
 */

const KEPT = 40;

/** @returns {Note[]} */
const allNotes = () => recall("deals", []);

/** @param {string} code */
export function notesOf(code) {
  return allNotes().filter((note) => note.code === code);
}

/**
 * Lets `change` add to a deal's note, stores it and gives it back.
 * @param {string} code
 * @param {number} hand
 * @param {string} server
 * @param {(note: Note) => void} change
 */
export function updateNote(code, hand, server, change) {
  const notes = allNotes();
  const before = JSON.stringify(notes);
  let note = notes.find((each) => each.code === code && each.hand === hand && each.server === server);
  if (!note) {
    note = { code, hand, server, seeds: [], draws: {} };
    notes.push(note);
  }
  change(note);
  if (JSON.stringify(notes) !== before) remember("deals", notes.slice(-KEPT));
  return note;
}
