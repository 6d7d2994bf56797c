import { el, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { points, signed } from "../lib/score.js";

/** @import { Split } from "../protocol.js" */

/**
 * A score as its three parts, each bar starting where the one above ends, so that they are seen to add up.
 * @param {Split} split
 * @param {"hand" | "match"} of
 */
export function splitChart({ deal, luck, skill, stand_in: standIn, score }, of) {
  const stops = [0, deal, deal + luck, score];
  const least = Math.min(...stops);
  const span = Math.max(...stops) - least || 1;
  /** @param {number} value */
  const share = (value) => `${(100 * value) / span}%`;

  /** @type {(part: string, label: string, from: number, value: number) => HTMLElement} */
  function row(part, label, from, value) {
    const adds = part !== "deal" && part !== "score";
    const tone = adds && value !== 0 && (value > 0 ? "bad" : "good");
    const x = share(Math.min(from, from + value) - least);
    const bar = svg(
      "svg",
      { "aria-hidden": "true" },
      svg("line", { x1: share(-least), x2: share(-least), y1: "-25%", y2: "125%" }),
      svg("rect", { x, width: share(Math.abs(value)), height: "100%", rx: 2 }),
    );
    return el(
      "tr",
      { "data-part": part },
      el("th", { scope: "row" }, label),
      el("td", { class: tone }, bar, el("b", {}, adds ? signed(value) : points(value))),
    );
  }

  return el(
    "table",
    { class: "split", "data-split": of },
    el(
      "tbody",
      {},
      row("deal", t("coach.part_deal"), 0, deal),
      row("luck", t("coach.part_luck"), deal, luck),
      row("skill", t("coach.part_skill"), deal + luck, skill - standIn),
      standIn !== 0 && row("stand-in", t("coach.part_stand_in"), score - standIn, standIn),
      row("score", t(`coach.score_${of}`), 0, score),
    ),
  );
}

/**
 * The same parts for every hand of the match, each with the way to its review.
 * @param {(Split | null)[]} hands
 * @param {number} current
 * @param {(hand: number) => string} linkTo
 * @param {(hand: number) => boolean} isOwn others' hands in this seat are left out
 */
export function handsTable(hands, current, linkTo, isOwn) {
  const heads = ["hand", "deal", "luck", "skill", "score"].map((name) =>
    el("th", { scope: "col" }, t(`coach.column_${name}`)),
  );
  const rows = hands.map((split, index) => {
    const hand = index + 1;
    const link = el(
      "a",
      { href: linkTo(hand), "aria-current": hand === current && "page" },
      t("coach.hand", { hand }),
    );
    const cells = split
      ? [points(split.deal), signed(split.luck), signed(split.skill - split.stand_in), points(split.score)]
      : Array(4).fill("…");
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, link),
      cells.map((cell) => el("td", {}, cell)),
    );
  });
  return el(
    "table",
    { class: "hands" },
    el("thead", {}, el("tr", {}, heads)),
    el(
      "tbody",
      {},
      rows.filter((_, index) => isOwn(index + 1)),
    ),
  );
}
