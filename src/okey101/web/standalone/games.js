// The stored tables and pads, as the pages reach them without Python. An error's message is a refusal's code.

import { openStore } from "../engine/store.js";
import { root } from "../lib/address.js";
import { built } from "./built.js";
import { ask } from "./engine.js";

const CODE_LENGTH = 6;
const PRACTICE_SECONDS = 7 * 24 * 3600;

/** Tells of each `change` of a table or a pad. */
export const games = new EventTarget();
const changed = () => games.dispatchEvent(new Event("change"));
export const store = openStore(root + built.engine, changed);

/** @param {string} code */
export const removeTable = (code) => store.remove(code).then(changed);

/** The tables of lessons and second tries are in no list, so the player cannot remove them. */
export async function removeOldPractice() {
  for (const { code, changed_at } of await store.rowsIn("nowhere")) {
    if (changed_at < Date.now() / 1000 - PRACTICE_SECONDS) await store.remove(code);
  }
}

/**
 * Leaves a note from which the table's own page makes the table, and gives its code.
 * @param {string} request as `_table_from` in `okey101/browser/table_session.py` reads it
 * @returns {Promise<string>}
 */
export async function newTable(request) {
  const draws = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  const code = Array.from(draws, (draw) => built.letters[draw % built.letters.length]).join("");
  if (await store.readRow(code)) return newTable(request);
  await store.writeNote(`new/${code}`, request);
  return code;
}

/**
 * A part of a list, as the server's routes give its lines.
 * @type {(list: string, from?: number, to?: number) => Promise<unknown[]>}
 */
export async function listed(list, from, to) {
  const rows = await store.rowsIn(list, from, to);
  if (!rows.some(store.isOutdated)) return rows.map(({ listing }) => listing);
  const { ok, body } = await ask("read_backup", asBackup(rows, {}));
  if (!ok) throw new Error(body.error);
  // If there is no room for them, they are listed anew each time.
  await store.relist(body.rows).catch(() => {});
  return body.rows.map((/** @type {{ listing: unknown }} */ row) => row.listing);
}

/** @type {(rows: object[], preferences: object) => string} */
export const asBackup = (rows, preferences) =>
  JSON.stringify({ backup_of: "okey101", format: 1, preferences, rows });
