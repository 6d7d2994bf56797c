import { el, svg } from "../lib/dom.js";
import { language } from "../lib/i18n.js";
import { points } from "../lib/score.js";
import { ticksFor } from "../lib/ticks.js";

const [WIDTH, HEIGHT] = [340, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [42, 330, 10, 126];
const LEAST_SPAN = 40;

/**
 * A value over time, oldest first.
 * @param {string} title
 * @param {{ at: number, value: number }[]} series
 * @param {string} [timeZone] in which the dates are meant; the browser's by default
 */
export function timeChart(title, series, timeZone) {
  const values = series.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(0, LEAST_SPAN - (high - low)) / 2;
  const ticks = ticksFor(low - margin, high + margin);
  const [first, last] = [series[0].at, series[series.length - 1].at];
  /** @param {number} at */
  const x = (at) => LEFT + (RIGHT - LEFT) * (last > first ? (at - first) / (last - first) : 0.5);
  /** @param {number} value */
  const y = (value) => BOTTOM - ((BOTTOM - TOP) * (value - ticks[0])) / (Math.max(...ticks) - ticks[0]);
  /** @param {number} at */
  const date = (at) =>
    new Date(at * 1000).toLocaleDateString(language, { day: "numeric", month: "short", timeZone });
  const ends =
    date(first) === date(last)
      ? [[(first + last) / 2, "middle"]]
      : [
          [first, "start"],
          [last, "end"],
        ];
  const spoken = series.slice(-10).map(({ at, value }) => `${date(at)}: ${points(value)}`);

  return el(
    "figure",
    { class: "time-chart" },
    el("figcaption", {}, title),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": spoken.join(", ") },
      ticks.flatMap((tick) => [
        svg("path", { d: `M${LEFT} ${y(tick)}H${RIGHT}` }),
        svg("text", { x: LEFT - 6, y: y(tick) + 4, "text-anchor": "end" }, points(tick)),
      ]),
      ends.map(([at, anchor]) =>
        svg("text", { x: x(Number(at)), y: HEIGHT - 5, "text-anchor": anchor }, date(Number(at))),
      ),
      svg("polyline", { points: series.map(({ at, value }) => `${x(at)},${y(value)}`).join(" ") }),
      series.map(({ at, value }) =>
        svg("circle", { cx: x(at), cy: y(value), r: series.length > 30 ? 1.5 : 3 }),
      ),
    ),
  );
}
