import { el, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { figure, range } from "./words.js";

/** @import { BotLost, Estimate, PointsLost } from "../protocol.js" */

const [OWN_BAR, BOT_BAR, GAP] = [10, 4, 2];
/** Intervals are cut at this times the longest bar. */
const HEADROOM = 1.5;

/**
 * A row of figures for each kind of mistake, the player's dearest first, with the same as bars under it.
 * @param {PointsLost} own
 * @param {BotLost[]} bots
 */
export function kindsTable(own, bots) {
  const levels = bots.map(({ level }) => level);
  const rows = own.kinds.map(({ kind, lost }, index) => ({
    kind,
    lost,
    others: bots.map(({ figures }) => figures.kinds[index].lost.mean),
  }));
  rows.sort((a, b) => Number(a.kind === "other") - Number(b.kind === "other") || b.lost.mean - a.lost.mean);
  const most = HEADROOM * Math.max(...rows.flatMap(({ lost, others }) => [lost.mean, ...others]));
  const head = el(
    "tr",
    {},
    el("th", { scope: "col" }, t("progress.column_kind")),
    el("th", { scope: "col", "data-who": "you" }, t("progress.you")),
    levels.map((level) => el("th", { scope: "col", "data-who": level }, t(`common.${level}`))),
  );
  const bodies = rows.map(({ kind, lost, others }) =>
    el(
      "tbody",
      { "data-kind": kind },
      el(
        "tr",
        {},
        el("th", { scope: "row" }, t(`progress.kind_${kind}`)),
        el("td", {}, el("b", {}, figure(lost.mean)), el("span", { class: "unseen" }, ` (${range(lost)})`)),
        others.map((mean) => el("td", {}, figure(mean))),
      ),
      el(
        "tr",
        { "aria-hidden": "true" },
        el("td", { colspan: 2 + levels.length }, bars(lost, others, levels, most)),
      ),
    ),
  );
  return [
    el("h3", { id: "progress-kinds" }, t("progress.kinds")),
    el("table", { class: "kinds", "aria-labelledby": "progress-kinds" }, el("thead", {}, head), bodies),
    el("p", { class: "muted key" }, t("progress.kinds_key")),
  ];
}

/** @type {(own: Estimate, others: number[], levels: string[], most: number) => Element} */
function bars({ mean, low, high }, others, levels, most) {
  /** @param {number} points */
  const width = (points) => `${100 * Math.min(1, points / most)}%`;
  return svg(
    "svg",
    { width: "100%", height: OWN_BAR + others.length * (BOT_BAR + GAP) },
    svg(
      "g",
      { "data-who": "you" },
      svg("rect", { width: width(mean), height: OWN_BAR }),
      svg("line", { x1: width(low), x2: width(high), y1: OWN_BAR / 2, y2: OWN_BAR / 2 }),
      [low, high].map(
        (end) => end > 0 && end < most && svg("line", { x1: width(end), x2: width(end), y2: OWN_BAR }),
      ),
    ),
    others.map((points, index) => {
      const y = OWN_BAR + GAP + index * (BOT_BAR + GAP);
      return svg("rect", { "data-who": levels[index], y, width: width(points), height: BOT_BAR });
    }),
  );
}
