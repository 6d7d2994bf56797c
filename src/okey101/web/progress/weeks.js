// The chart has no `viewBox`: widths are in percent, so its text keeps its size on any screen.

import { el, svg } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { ticksFor } from "../lib/ticks.js";
import { figure, range } from "./words.js";

/** @import { BotLost, WeekLost } from "../protocol.js" */

const [HEIGHT, TOP, BOTTOM] = [196, 10, 170];
const LABEL_HEIGHT = 14;
/** A week of one hand has an interval that would flatten the rest, so it is cut at this times the top mean. */
const HEADROOM = 1.6;

/** @param {string} day such as `2026-12-28`, which a `Date` takes to be in UTC */
const dateOf = (day) =>
  new Date(day).toLocaleDateString(language, { day: "numeric", month: "short", timeZone: "UTC" });

/**
 * @param {WeekLost[]} weeks
 * @param {BotLost[]} bots the weakest first
 */
export function weeksChart(weeks, bots) {
  const played = weeks.flatMap(({ monday, lost }, index) => (lost ? [{ monday, index, ...lost }] : []));
  const topMean = Math.max(bots[0].figures.lost.high, ...played.map(({ mean }) => mean));
  const ticks = ticksFor(
    0,
    Math.min(HEADROOM * topMean, Math.max(topMean, ...played.map(({ high }) => high))),
  );
  const most = ticks[ticks.length - 1];
  /** @param {number} index */
  const x = (index) => `${(100 * (index + 0.5)) / weeks.length}%`;
  /** @param {number} points */
  const y = (points) => BOTTOM - ((BOTTOM - TOP) * Math.min(points, most)) / most;
  const datesEvery = Math.ceil(weeks.length / 3);

  const grid = ticks.flatMap((tick) => [
    svg("line", { class: "grid", x2: "100%", y1: y(tick), y2: y(tick) }),
    svg("text", { x: -6, y: y(tick) + 4, "text-anchor": "end" }, tick),
  ]);
  const dates = weeks.map(
    ({ monday }, index) =>
      (weeks.length - 1 - index) % datesEvery === 0 &&
      svg("text", { x: x(index), y: HEIGHT - 6, "text-anchor": "middle" }, dateOf(monday)),
  );
  const trend = played.slice(1).map(({ index, mean }, before) => {
    const from = played[before];
    return svg("line", { class: "trend", x1: x(from.index), y1: y(from.mean), x2: x(index), y2: y(mean) });
  });
  const marks = played.map(({ monday, index, mean, low, high }) =>
    svg(
      "svg",
      { x: x(index), "data-week": monday },
      svg("rect", { class: "interval", x: -5, width: 10, y: y(high), height: y(low) - y(high) }),
      high > most && svg("path", { class: "interval", d: `M-8 ${TOP}h16l-8-9z` }),
      svg("circle", { cy: y(mean), r: 4 }),
    ),
  );
  return el(
    "figure",
    { class: "weeks", "data-who": "you" },
    el("h3", {}, t("progress.weeks")),
    svg("svg", { width: "100%", height: HEIGHT, role: "img", "aria-label": t("progress.weeks_spoken") }, [
      ...grid,
      ...dates,
      ...botLines(bots, y),
      ...trend,
      ...marks,
    ]),
    el("figcaption", { class: "muted" }, t("progress.weeks_key")),
  );
}

/**
 * Each name is beside its line, or as far above it as the name below makes it.
 * @param {BotLost[]} bots
 * @param {(points: number) => number} y
 */
function botLines(bots, y) {
  let lowest = BOTTOM;
  return [...bots].reverse().map(({ level, figures: { lost } }) => {
    const at = Math.min(lowest, y(lost.mean));
    lowest = at - LABEL_HEIGHT;
    return svg(
      "g",
      { class: "bot-line", "data-who": level },
      svg("line", { x2: "100%", y1: y(lost.mean), y2: y(lost.mean) }),
      svg("text", { x: "100%", dx: 5, y: at + 4 }, t(`common.${level}`)),
    );
  });
}

/** The latest first. @param {WeekLost[]} weeks */
export function weeksTable(weeks) {
  const heads = ["week", "hands", "lost", "range"].map((name) =>
    el("th", { scope: "col" }, t(`progress.column_${name}`)),
  );
  const rows = weeks.map(
    ({ monday, hands, lost }) =>
      lost &&
      el(
        "tr",
        {},
        el("th", { scope: "row" }, dateOf(monday)),
        [hands, figure(lost.mean), range(lost)].map((text) => el("td", {}, text)),
      ),
  );
  return el("table", {}, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, rows.reverse()));
}
