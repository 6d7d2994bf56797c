// One file with all that the site stores. `okey101/browser/backup.py` reads it.

import { Refusal } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { ask } from "./engine.js";
import { saveFile } from "./files.js";
import { asBackup, store } from "./games.js";

const PREFERENCES = ["name", "settings", "quick-settings", "bots", "lessons-done"];
const LARGEST_MB = 100;

export async function saveBackup() {
  const rows = await store.allRows().catch(({ message }) => Promise.reject(new Refusal(message)));
  const preferences = Object.fromEntries(PREFERENCES.map((key) => [key, recall(key, null)]));
  // Swedish dates are year, month and day, and this one is in the device's own time zone.
  const name = `okey101-${new Date().toLocaleDateString("sv")}.json`;
  saveFile(name, asBackup(rows, preferences));
}

/**
 * Adds the file's games and preferences to those that are here. Gives a sentence about what it did.
 * @param {File} file
 */
export async function restoreBackup(file) {
  if (file.size > LARGEST_MB * 1e6) throw new Refusal("backup_too_large", { limit: LARGEST_MB });
  const { ok, body } = await ask("restore", await file.text());
  if (!ok) throw new Refusal(body.error, body.details);
  for (const key of PREFERENCES) remember(key, recall(key, body.preferences[key]));
  const { restored, kept_both, damaged } = body.counts;
  return [
    restored ? t("site.restored", { count: restored }) : !kept_both && t("site.restored_nothing"),
    kept_both && t("site.restored_both", { count: kept_both }),
    damaged && t("site.restored_damaged", { count: damaged }),
  ]
    .filter(Boolean)
    .join(" ");
}
