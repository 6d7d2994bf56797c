// Rules in an address: `?rules=kahvehane`, or `?changes=2&rules=kahvehane.wrap.no-okey-swap`.
// The count comes first so that a link cut between two words is still known to be cut.
// Dots and hyphens, because chat apps end a link at a comma and read underscores as italics.

import { address } from "../lib/address.js";
import { allOptions, changedOptions, nearestPreset, RISING } from "../lib/rules-picker.js";

/** @import { Rules, Site } from "../protocol.js" */

/**
 * @param {string} option
 * @param {boolean | string} value
 */
function wordFor(option, value) {
  const name = option.replaceAll("_", "-");
  if (typeof value === "string") return `${name}-${value}`;
  return value ? name : `no-${name}`;
}

/**
 * @param {Site} site
 * @param {Rules} rules
 */
export function rulesPath(site, rules) {
  const { preset, changed } = nearestPreset(site, rules);
  const options = allOptions(site, rules);
  const words = [preset, ...changed.map((option) => wordFor(option, options[option]))];
  return address(`/rules?${changed.length ? `changes=${changed.length}&` : ""}rules=${words.join(".")}`);
}

/**
 * What each word of an address sets.
 * @param {Site} site
 * @returns {Map<string, Record<string, boolean | string>>}
 */
function vocabulary(site) {
  const words = new Map(Object.entries(site.presets).map(([name, rules]) => [name, allOptions(site, rules)]));
  for (const option of Object.keys(site.options)) {
    for (const value of option === "rising_opening" ? RISING : [true, false]) {
      words.set(wordFor(option, value), { [option]: value });
    }
  }
  return words;
}

/**
 * The rules as far as they can be read, or null if none can.
 * @param {Site} site
 * @param {URLSearchParams} query
 * @returns {{ rules: Rules | null, damaged: boolean, unread: string[] }}
 */
export function readRules(site, query) {
  const known = vocabulary(site);
  const words = (query.get("rules") ?? "").toLowerCase().split(".").filter(Boolean);
  const read = words.map((word) => known.get(word)).filter(Boolean);
  const unread = words.filter((word) => !known.has(word));
  const promised = query.has("rules") || query.has("changes") ? 1 + (Number(query.get("changes")) || 0) : 0;
  return {
    rules: read.length ? changedOptions(site, Object.assign({}, ...read)) : null,
    damaged: unread.length > 0 || words.length < promised,
    unread,
  };
}
