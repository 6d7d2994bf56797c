import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ends, figure, range } from "./words.js";

/** @import { BotLost, Estimate, PointsLost } from "../protocol.js" */

/** Fewer seldom tell one level from the next. */
const ENOUGH_HANDS = 10;

/**
 * A sentence that names the nearest bot on each side whose interval does not meet the player's, if any.
 * @param {Estimate} own
 * @param {BotLost[]} bots the weakest first
 */
function place(own, bots) {
  const [weaker, stronger] = [
    bots.filter(({ figures }) => own.high < figures.lost.low).pop(),
    bots.find(({ figures }) => own.low > figures.lost.high),
  ].map((bot) => (bot ? t(`common.${bot.level}`) : ""));
  const key = weaker && stronger ? "between" : weaker ? "ahead" : stronger && "behind";
  return key && t(`progress.${key}`, { weaker, stronger });
}

/**
 * @param {PointsLost} own
 * @param {BotLost[]} bots
 */
export function headline({ hands, lost }, bots) {
  const sureness = hands === 1 ? "one_hand" : hands < ENOUGH_HANDS ? "few_hands" : "many_hands";
  // One hand can be anybody's worst or best, so it gives no place.
  const told = [t(`progress.${sureness}`, { count: hands, ...ends(lost) }), hands > 1 && place(lost, bots)];
  return [
    el(
      "p",
      { class: "headline", "data-hands": hands },
      el("b", {}, figure(lost.mean)),
      " ",
      t("progress.lost_a_hand"),
    ),
    el("p", {}, told.filter(Boolean).join(" ")),
  ];
}

/** @param {BotLost[]} bots */
export const botFigures = (bots) =>
  el(
    "dl",
    { class: "figures bot-figures" },
    bots.map(({ level, figures: { lost } }) =>
      el(
        "div",
        { "data-who": level },
        el("dt", {}, t("common.bot_level", { level: t(`common.${level}`) })),
        el("dd", {}, el("b", {}, figure(lost.mean)), el("small", {}, range(lost))),
      ),
    ),
  );
