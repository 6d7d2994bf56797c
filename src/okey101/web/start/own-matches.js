import { api } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { keepSeat, keepToken, knownTables, seatAt } from "../lib/tokens.js";
import { confirmDialog, iconButton, toast } from "../lib/ui.js";
import { openPastMatch, placeText } from "./past-match.js";
import { people, tableLines, tableList } from "./table-list.js";

/** @import { Site, Summary } from "../protocol.js" */

const AT_ONCE = 8;

const dates = new Intl.DateTimeFormat(language, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "numeric",
});

/**
 * The matches at which this browser has a seat, the last visited first, in two lists.
 * @param {Site} site
 */
export function ownMatches(site) {
  const unfinished = tableList("unfinished");
  const past = tableList("past");
  const ended = new Set(recall("ended", /** @type {string[]} */ ([])));
  // Those not known to be over come first, so that past matches never bury one to carry on.
  const waiting = knownTables()
    .map(([code]) => code)
    .filter((code) => seatAt(code) !== null)
    .reverse()
    .sort((a, b) => Number(ended.has(a)) - Number(ended.has(b)));
  const more = el("button", { class: "quiet", "data-action": "older", onclick: load }, t("start.older"));

  /** @param {Summary} table */
  function add(table) {
    const seat = seatAt(table.code) ?? 0;
    const company = people(table, seat) || t("start.against_bots");
    const date = dates.format(table.created * 1000);
    const row = el("li", { "data-table": table.code });
    const { node, list } = table.status === "finished" ? past : unfinished;

    async function hide() {
      if (
        !(await confirmDialog(
          t("start.hide"),
          t("start.hide_question", { code: table.code }),
          t("start.hide"),
        ))
      )
        return;
      keepSeat(table.code, null);
      row.remove();
      node.hidden = !list.children.length;
    }

    if (table.status === "finished") {
      remember("ended", [...ended.add(table.code)]);
      const lines = tableLines(site, table, `${placeText(table, seat)} · ${company}`, date);
      row.append(el("button", { onclick: () => openPastMatch(table, seat, date) }, lines));
    } else {
      const stage = table.hand ? t("start.hand", { hand: table.hand }) : t("start.not_started");
      const lines = tableLines(site, table, `${stage} · ${company}`, date);
      row.append(el("a", { href: `/t/${table.code}` }, lines), iconButton("close", t("start.hide"), hide));
    }
    list.append(row);
    node.hidden = false;
  }

  async function load() {
    more.hidden = true;
    const tables = await Promise.all(waiting.splice(0, AT_ONCE).map(summaryOf));
    for (const table of tables) if (table) add(table);
    more.hidden = !waiting.length;
  }

  load();
  return { unfinished: unfinished.node, past: [past.node, more] };
}

/**
 * @param {string} code
 * @returns {Promise<Summary | void>}
 */
function summaryOf(code) {
  return api(`/api/tables/${code}`).catch((refusal) => {
    if (refusal.code !== "no_such_table") return toast(refusal);
    // Asking for an expired table again would count as guessing.
    keepToken(code, null);
    keepSeat(code, null);
  });
}
