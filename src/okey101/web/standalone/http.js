// Takes the place of lib/http.js on the static site, so its imports are written to hold from either folder.

import { t } from "../lib/i18n.js";
import { toast } from "../lib/ui.js";
import { built } from "../standalone/built.js";
import { ask } from "../standalone/engine.js";
import { saveFile } from "../standalone/files.js";
import { askToKeep } from "../standalone/keeping.js";

/** Whoever holds the device, as in `okey101/browser/rows.py`. Their name is the one that the pages remember. */
const PLAYER = { id: "0".repeat(16), name: "", avatar: 0 };

/** @type {typeof import("../lib/http.js").request} */
export const request = async (path, body) => {
  // These two need no Python, so the start page and the rules work while it downloads.
  if (path === "/api/site") return { ok: true, body: built.site };
  if (path === "/api/player") return { ok: true, body: { player: PLAYER } };
  if (path === "/api/tables" || path === "/api/pads") askToKeep();
  return ask("request", path, body);
};

/** @type {typeof import("../lib/http.js").downloadLink} */
export const downloadLink = (path) => ({
  href: "#",
  async onclick(event) {
    event.preventDefault();
    const { ok, body } = await ask("download", path);
    if (ok) saveFile(body.name, body.text);
    else toast(t(`refusal.${body.error}`, body.details), "bad");
  },
});
