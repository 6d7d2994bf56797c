// What MDN's browser-compat-data says of the oldest browsers in package.json's `browserslist`.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const data = require("@mdn/browser-compat-data");

const MDN_NAMES = {
  chrome: ["chrome", "chrome_android"],
  firefox: ["firefox", "firefox_android"],
  ios_saf: ["safari_ios"],
  safari: ["safari"],
  samsung: ["samsunginternet_android"],
};

const OLDEST = require("../../package.json").browserslist.flatMap((query) => {
  const [, name, version] = /^(\w+) >= ([\d.]+)$/.exec(query) ?? [];
  if (!MDN_NAMES[name]) throw new Error(`Write browserslist entries like "safari >= 16.5", not "${query}"`);
  return MDN_NAMES[name].map((id) => ({ id, version }));
});

/**
 * A feature is a path in the data, such as "api.Element.checkVisibility".
 * @param {string} feature
 */
export const entryOf = (feature) => feature.split(".").reduce((node, name) => node?.[name], data);

/** @param {...string} features */
export const firstKnown = (...features) => features.find((feature) => entryOf(feature)?.__compat);

/** @param {string} version such as "16.5" or "≤37"; a "preview" is later than any */
function rank(version) {
  const [major, minor = 0] = version.replace("≤", "").split(".").map(Number);
  return Number.isNaN(major) ? Number.POSITIVE_INFINITY : major * 1000 + minor;
}

/**
 * How each of the oldest browsers has the feature.
 * @param {string} feature
 * @param {string[]} prefixes the vendors' prefixes that it is also written with
 */
function supportOf(feature, prefixes) {
  return OLDEST.map(({ id, version }) => ({
    browser: `${data.browsers[id].name} ${version}`,
    ways: [entryOf(feature).__compat.support[id] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name && (!way.prefix || prefixes.includes(way.prefix)))
      .filter((way) => way.version_added && rank(way.version_added) <= rank(version))
      .filter((way) => !way.version_removed || rank(way.version_removed) > rank(version)),
  }));
}

/** @type {(feature: string, prefixes?: string[]) => string[]} */
export const browsersWithout = (feature, prefixes = []) =>
  supportOf(feature, prefixes).flatMap(({ browser, ways }) => (ways.length ? [] : browser));

/**
 * MDN's notes on the browsers that have only a part of it.
 * @type {(feature: string, prefixes?: string[]) => string[]}
 */
export const partialNotes = (feature, prefixes = []) =>
  supportOf(feature, prefixes)
    .filter(({ ways }) => ways.length && ways.every((way) => way.partial_implementation))
    .map(({ browser, ways }) => `${browser}: ${ways.flatMap((way) => way.notes).join(" ")}`);
