// Finds what the pages use and the oldest supported browsers lack.
// Off-the-shelf linters either know no types, and so miss methods, or go by Baseline years, not versions.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { API } from "typescript/sync";
import { cssUses } from "./css.js";
import { HARMLESS } from "./harmless.js";
import { jsUses } from "./js.js";
import { browsersWithout, partialNotes } from "./support.js";

/**
 * A feature of the data on a line, or a fault that needs no looking up.
 * @typedef {{ line: number, feature?: string, prefixes?: string[], fault?: string }} Use
 */

/** A comment that allows what is on its own line or, if it stands alone, on the next. It must say why. */
const ALLOWS = /(\/\/|\/\*) compat-ok: \S/;
const IS_COMMENT = /^\s*(\/\/|\/\*)/;

/**
 * @param {string} folder
 * @param {string} tsconfig whose project has the folder's scripts
 * @returns {(Use & { path: string })[]} but for the allowed ones
 */
export function usesIn(folder, tsconfig) {
  const api = new API();
  try {
    const [project] = api.createSnapshot({ openProjects: [tsconfig] }).getProjects();
    const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(css|js)$/.test(name));
    return names.sort().flatMap((name) => {
      const path = join(folder, name);
      const text = readFileSync(path, "utf8");
      const lines = ["", ...text.split("\n")];
      const isAllowed = ({ line }) =>
        ALLOWS.test(lines[line]) || (IS_COMMENT.test(lines[line - 1]) && ALLOWS.test(lines[line - 1]));
      const uses = name.endsWith(".css") ? cssUses(text) : jsUses(project, path);
      return uses.filter((use) => !isAllowed(use)).map((use) => ({ ...use, path }));
    });
  } finally {
    api.close();
  }
}

/** @type {(use: Use) => string | undefined} */
export function faultOf({ feature, prefixes, fault }) {
  if (fault || HARMLESS.some((each) => `${feature}.`.startsWith(`${each}.`))) return fault;
  const lacking = browsersWithout(feature, prefixes);
  return lacking.length ? `${feature} is not in ${lacking.join(", ")}` : undefined;
}

/** @type {(use: Use) => string | undefined} */
export function caveatOf({ feature, prefixes }) {
  const notes = feature ? partialNotes(feature, prefixes) : [];
  return notes.length ? [feature, ...notes].join("\n    ") : undefined;
}
