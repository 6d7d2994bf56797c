import { api } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { me } from "../lib/player.js";
import { keepFresh } from "../lib/poll.js";
import { seatAt } from "../lib/tokens.js";
import { isBlocked } from "../room/muting.js";
import { tableLines, tableList } from "./table-list.js";

/** @import { Site, Summary } from "../protocol.js" */

const REFRESH_MS = 5000;

/**
 * The listed tables that have room, kept fresh while the page is in view. No name is shown: strangers
 * choose those, and this is the first page that anyone sees.
 * @param {Site} site
 */
export function listedTables(site) {
  const { node, list } = tableList("listed");
  let shown = "";

  /** @param {Summary} table */
  function row(table) {
    const count = table.seats.filter((sitter) => !sitter).length;
    const lines = tableLines(
      site,
      table,
      `${t("room.table", { code: table.code })} · ${t("start.room_for", { count })}`,
    );
    return el("li", { "data-table": table.code }, el("a", { href: `/t/${table.code}` }, lines));
  }

  /** @param {Summary} table */
  const isForMe = ({ code, seats }) =>
    seatAt(code) === null &&
    !seats.some((sitter) => sitter?.player && (sitter.player === me.player?.id || isBlocked(sitter)));

  keepFresh(REFRESH_MS, async () => {
    const tables = /** @type {Summary[]} */ (await api("/api/tables")).filter(isForMe);
    if (JSON.stringify(tables) === shown) return;
    shown = JSON.stringify(tables);
    fill(list, tables.map(row));
    node.hidden = !list.children.length;
  });
  return node;
}
