// A browser may clear a site's storage when it needs room, unless it has agreed to keep it. Plain HTTP cannot ask.

import { recall, remember } from "../lib/memory.js";

/** Firefox puts the question to the user, so it comes with the first game and not again that day. */
export function askToKeep() {
  const today = new Date().toDateString();
  if (recall("asked-to-keep", "") === today) return;
  remember("asked-to-keep", today);
  navigator.storage?.persist?.().catch(() => {});
}

export const isKept = async () => Boolean(await navigator.storage?.persisted?.().catch(() => false));
