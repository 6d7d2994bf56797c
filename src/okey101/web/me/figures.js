import { el } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { points } from "../lib/score.js";
import { timeChart } from "./chart.js";

/** @import { BestHand, Figures, OwnRating } from "../protocol.js" */

const percent = new Intl.NumberFormat(language, { style: "percent" });

/** @type {(name: string, value: string, about: string) => HTMLElement} */
const figure = (name, value, about) =>
  el(
    "div",
    { "data-figure": name },
    el("dt", {}, t(`me.figure_${name}`)),
    el("dd", {}, el("b", {}, value), el("small", {}, about)),
  );

/** @type {(name: string, count: number, hands: number) => HTMLElement} */
const share = (name, count, hands) =>
  figure(name, hands ? percent.format(count / hands) : "–", t("me.of_hands", { count, hands }));

/** @param {BestHand} best */
function bestHand({ code, hand, seat, score, at }) {
  const date = at && new Date(at * 1000).toLocaleDateString(language, { day: "numeric", month: "short" });
  const href = `/t/${code}/review?hand=${hand}&seat=${seat}`;
  return el("a", { class: "button", href }, el("small", {}, date ?? code), points(score));
}

/**
 * What the player has done at online tables.
 * @param {Figures} figures
 * @param {OwnRating} rating
 */
export function figuresOf(figures, rating) {
  const { matches, wins, hands, score, opened, unopened, finished, fined, fines, days, best } = figures;
  if (!hands && !rating.matches) return [el("p", { class: "muted" }, t("me.no_figures"))];
  const means = days.map((day) => ({ at: day.at, value: Math.round(day.score / day.hands) }));
  const ratings = rating.changes.map(({ at, after }) => ({ at, value: after }));
  return [
    el(
      "dl",
      { class: "figures" },
      figure("wins", String(wins), t("me.of_matches", { count: matches })),
      figure("mean", hands ? points(Math.round(score / hands)) : "–", t("me.lower_is_better")),
      share("opened", opened, opened + unopened),
      share("finished", finished, hands),
      figure("fines", String(fines), t("me.in_hands", { count: fined })),
      rating.matches > 0 &&
        figure(
          "rating",
          String(rating.rating),
          rating.provisional ? t("common.provisional") : t("me.rated_matches", { count: rating.matches }),
        ),
    ),
    means.length > 0 && timeChart(t("me.chart_mean"), means, "UTC"),
    ratings.length > 1 && timeChart(t("me.figure_rating"), ratings),
    best.length > 0 && el("h3", {}, t("me.best")),
    best.length > 0 && el("div", { class: "past-hands", "data-best": true }, best.map(bestHand)),
  ];
}
