// The static site's due mistakes, from the note that `okey101/browser/retries.py` keeps. It needs no Python.

import { openStore } from "../engine/store.js";
import { root } from "../lib/address.js";
import { built } from "../standalone/built.js";

/** @import { DecisionAt } from "../protocol.js" */

const store = openStore(root + built.engine);

/** @returns {Promise<DecisionAt[]>} */
export async function dueOnDevice() {
  const note = JSON.parse((await store.readNote("retries/offer")) ?? "null");
  /** @type {DecisionAt[]} */
  const due = !note ? [] : Date.now() / 1000 < note.midnight ? note.today : note.later;
  // A match may have been removed since.
  const rows = await Promise.all(due.map(({ code }) => store.readRow(code)));
  return due.filter((_, index) => rows[index]);
}
