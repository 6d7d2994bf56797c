// The switches in the table's menu. This browser remembers them.

import { recall, remember } from "../lib/memory.js";

/** @typedef {{ on: boolean }} Preference */

/** @type {(key: string, atFirst: boolean) => Preference} */
const preference = (key, atFirst) => ({
  get on() {
    return recall(key, atFirst);
  },
  set on(value) {
    remember(key, value);
  },
});

export const muted = preference("muted", false);
export const buzzing = preference("buzzing", true);
export const largeTiles = preference("large-tiles", false);
