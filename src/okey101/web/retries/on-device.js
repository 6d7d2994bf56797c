// The static site's due mistakes, from the note that `okey101/browser/retries.py` keeps. It needs no Python.

import { openStore } from "../engine/store.js";
import { root } from "../lib/address.js";
import { built } from "../standalone/built.js";

/** @import { DecisionAt } from "../protocol.js" */

const TRY_SECONDS = 7 * 24 * 3600;

const store = openStore(root + built.engine);
await removeOldTries().catch(() => {});

/** @returns {Promise<DecisionAt[]>} */
export async function dueOnDevice() {
  const note = JSON.parse((await store.readNote("retries/offer")) ?? "null");
  /** @type {DecisionAt[]} */
  const due = !note ? [] : Date.now() / 1000 < note.midnight ? note.today : note.later;
  // A match may have been removed since.
  const rows = await Promise.all(due.map(({ code }) => store.readRow(code)));
  return due.filter((_, index) => rows[index]);
}

/** Their tables are in no list, so the player cannot remove them. */
async function removeOldTries() {
  /** @type {any[]} */
  const rows = await store.rowsIn("nowhere");
  for (const { code, changed_at, state } of rows) {
    const isOld = changed_at < Date.now() / 1000 - TRY_SECONDS;
    if (isOld && JSON.parse(state).room.policy.practice.kind === "retry") await store.remove(code);
  }
}
