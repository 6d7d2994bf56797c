// The server gives whoever started it a link with a key, which this browser then keeps for all its tabs.

import { recall, remember } from "../lib/memory.js";

/** It may be of an earlier start, which only the server can tell. */
export const starterKey = () => recall("starter-key", "");

export const forgetStarterKey = () => remember("starter-key", null);

/** Moves the key out of the page's address, where it could be seen or copied to a friend. */
export function takeStarterKey() {
  // In a tab that already shows this page, the link loads nothing by itself.
  addEventListener("hashchange", takeStarterKey);
  const key = location.hash.match(/^#starter=([\w-]+)/)?.[1];
  if (!key) return;
  remember("starter-key", key);
  history.replaceState(null, "", location.pathname + location.search);
}
