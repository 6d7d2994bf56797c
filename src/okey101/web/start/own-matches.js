import { dayName, siteDay } from "../daily/days.js";
import { address, hasServer } from "../lib/address.js";
import { api } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { refresh } from "../lib/refresh.js";
import { points } from "../lib/score.js";
import { hiddenTables, hideTable } from "../lib/tokens.js";
import { confirmDialog, iconButton, toast, workButton } from "../lib/ui.js";
import { openPastMatch, placeText } from "./past-match.js";
import { people, tableLines, tableList } from "./table-list.js";

/** @import { OwnMatch, OwnMatches, Site } from "../protocol.js" */

export const dates = new Intl.DateTimeFormat(language, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "numeric",
});

/**
 * A list that the server gives a page at a time. `load` asks again for the pages that are shown.
 * @template Answer
 * @param {string} name
 * @param {string} path
 * @param {(answer: Answer) => HTMLElement[]} rowsOf
 */
export function pagedList(name, path, rowsOf) {
  const { node, list } = tableList(name);
  /** @type {(Answer & { more: boolean })[]} */
  let pages = [];
  const more = workButton("older", t("start.older"), () => load(pages.length + 1), "quiet");

  async function load(count = pages.length || 1) {
    const asked = Array.from({ length: count }, (_, index) =>
      count > pages.length && pages[index] ? pages[index] : api(`${path}?page=${index + 1}`),
    );
    pages = await Promise.all(asked);
    const rows = pages.flatMap(rowsOf);
    refresh(list, rows);
    if (!pages.at(-1)?.more) more.remove();
    else if (!more.parentNode) node.append(more);
    node.hidden = !rows.length && !more.parentNode;
    return rows.length;
  }

  return { node, load };
}

/**
 * The player's matches that wait for them, but for those taken off the list unless `all` are wanted.
 * @param {Site} site
 * @param {boolean} all
 */
export function unfinishedMatches(site, all) {
  const shown = pagedList(
    "unfinished",
    "/api/player/matches/unfinished",
    (/** @type {OwnMatches} */ { matches }) =>
      matches.filter(({ table }) => all || table.matched || !hiddenTables().includes(table.code)).map(row),
  );

  /** @param {OwnMatch} match */
  function row({ table, seat }) {
    const waiting = t(table.is_rematch ? "start.rematch_waiting" : "start.not_started");
    const stage = table.hand ? t("start.hand", { hand: table.hand }) : waiting;
    const lines = tableLines(
      site,
      table,
      dailyName(table) ?? `${stage} · ${company(table, seat)}`,
      dates.format(table.created * 1000),
    );

    // Removing today's deal from the device would give a second try at it.
    const isKept = table.matched || (!hasServer && table.practice?.name === siteDay());

    async function hide() {
      if (
        !(await confirmDialog(
          t("start.hide"),
          t(hasServer ? "start.hide_question" : "start.hide_question_here"),
          t("start.hide"),
        ))
      )
        return;
      // The static site has no player's page that would still list it.
      if (hasServer) hideTable(table.code, true);
      else await api(`/api/tables/${table.code}/remove`, {}).catch(toast);
      shown.load().catch(toast);
    }

    return el(
      "li",
      { "data-table": table.code },
      el("a", { href: address(`/t/${table.code}`) }, lines),
      !all && !isKept && iconButton("close", t("start.hide"), hide),
    );
  }

  return shown;
}

/** @param {Site} site */
export function pastMatches(site) {
  /** @param {OwnMatch} match */
  function row(match) {
    const { table, seat, hands } = match;
    const date = dates.format(table.created * 1000);
    const daily = dailyName(table);
    // Its table shows the day's result.
    if (daily) {
      const score = table.closed
        ? t("start.closed")
        : t("start.daily_score", { score: points(table.totals[0]) });
      const link = el("a", { href: address(`/t/${table.code}`) }, tableLines(site, table, daily, score));
      return el("li", { "data-table": table.code }, link);
    }
    const headline = `${placeText(match)} · ${company(table, seat ?? hands[0]?.[1] ?? null)}`;
    const open = el(
      "button",
      { onclick: () => openPastMatch(match, date) },
      tableLines(site, table, headline, date),
    );
    return el("li", { "data-table": table.code }, open);
  }

  return pagedList("past", "/api/player/matches/past", (/** @type {OwnMatches} */ { matches }) =>
    matches.map(row),
  );
}

/** @type {(table: OwnMatch["table"], seat: number | null) => string} */
const company = (table, seat) => people(table, seat) || t("start.against_bots");

/** @type {(table: OwnMatch["table"]) => string | null} */
const dailyName = ({ practice }) =>
  practice?.kind === "daily" ? t("start.daily_of", { day: dayName(practice.name) }) : null;
