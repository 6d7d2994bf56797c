// Takes the place of lib/http.js on the static site, so its imports are written to hold from either folder.

import { t } from "../lib/i18n.js";
import { toast } from "../lib/ui.js";
import { built } from "../standalone/built.js";
import { dailyAnswer } from "../standalone/daily.js";
import { ask } from "../standalone/engine.js";
import { saveFile } from "../standalone/files.js";
import { listed, newTable, removeTable } from "../standalone/games.js";
import { askToKeep } from "../standalone/keeping.js";

/** Whoever holds the device, as in `okey101/browser/rows.py`. Their name is the one that the pages remember. */
const PLAYER = { id: "0".repeat(16), name: "", avatar: 0 };

const PAGE_SIZE = 8;

/** @type {typeof import("../lib/http.js").request} */
export const request = async (path, body) => {
  if (path === "/api/tables" || path === "/api/pads") askToKeep();
  try {
    const answer = await withoutPython(path, body ?? "");
    return answer ? { ok: true, body: answer } : ask("request", path, body);
  } catch (error) {
    return { ok: false, body: { error: /** @type {Error} */ (error).message } };
  }
};

/**
 * All that the start page and the rules ask, so that they work at once, also during the first download.
 * @param {string} path
 * @param {string} body
 */
async function withoutPython(path, body) {
  if (path === "/api/site") return built.site;
  if (path === "/api/player") return { player: PLAYER };
  if (path === "/api/tables") return { code: await newTable(body) };
  if (path === "/api/lessons") return { code: await newTable(`lesson ${body}`) };
  if (path === "/api/daily") return dailyAnswer(body);
  const [, removed] = path.match(/^\/api\/tables\/(\w+)\/remove$/) ?? [];
  if (removed) return { removed: await removeTable(removed) };
  // All at once, since there is no player's page to list the older ones.
  if (path === "/api/player/pads") return { pads: await listed("pads"), more: false };
  const [, list, page] = path.match(/^\/api\/player\/matches\/(\w+)\?page=(\d+)$/) ?? [];
  if (!list) return null;
  const end = Number(page) * PAGE_SIZE;
  const matches = await listed(list, end - PAGE_SIZE, end + 1);
  return { matches: matches.slice(0, PAGE_SIZE), more: matches.length > PAGE_SIZE };
}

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
