import { api } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatAt } from "../lib/tokens.js";
import { people, tableLines, tableList } from "./table-list.js";

/** @import { Site, Summary } from "../protocol.js" */

const REFRESH_MS = 5000;

/**
 * The listed tables that have room, kept fresh while the page is in view.
 * @param {Site} site
 */
export function listedTables(site) {
  const { node, list } = tableList("listed");
  let shown = "";

  /** @param {Summary} table */
  function row(table) {
    const count = table.seats.filter((sitter) => !sitter).length;
    const headline = people(table, null) || t("room.table", { code: table.code });
    const lines = tableLines(site, table, headline, t("start.room_for", { count }));
    return el("li", { "data-table": table.code }, el("a", { href: `/t/${table.code}` }, lines));
  }

  async function refresh() {
    /** @type {Summary[] | null} */
    const tables = document.hidden ? null : await api("/api/tables").catch(() => null);
    setTimeout(refresh, REFRESH_MS);
    if (!tables || JSON.stringify(tables) === shown) return;
    shown = JSON.stringify(tables);
    fill(list, tables.filter(({ code }) => seatAt(code) === null).map(row));
    node.hidden = !list.children.length;
  }

  refresh();
  return node;
}
