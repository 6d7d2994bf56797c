// The settings that this browser's next tables start from.

import { recall, remember } from "../lib/memory.js";

/** @import { Rules, Settings } from "../protocol.js" */

/** @type {Settings} */
const FIRST_SETTINGS = {
  hands: 3,
  teams: false,
  rules: {},
  clock: 0,
  aids: true,
  listed: false,
  pace: "normal",
};

export const lastSettings = () => recall("settings", FIRST_SETTINGS);

/** Those of the one-tap game, which an evening with friends does not change. */
export const quickSettings = () => recall("quick-settings", FIRST_SETTINGS);

/**
 * Makes these the player's own rules: those of the one-tap game, and of the next table with friends.
 * @param {Rules} rules
 */
export function keepOwnRules(rules) {
  remember("quick-settings", { ...quickSettings(), rules });
  remember("settings", { ...lastSettings(), rules });
}
