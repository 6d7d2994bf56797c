import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { points, signed } from "../lib/score.js";
import { icon } from "../lib/ui.js";
import { currentHand } from "./outlook.js";
import { columnsOf } from "./words.js";

/** @import { PadCommand, PadHandView, PadView, Standing } from "../protocol.js" */

/**
 * The paper itself: a row a hand, a column a player, the totals and the gap to the leader.
 * @param {PadView} pad
 * @param {PadCommand[]} waiting
 * @param {(hand: number) => void} onOpen
 */
export function sheetElement(pad, waiting, onOpen) {
  const { names, teams } = pad.settings;
  const seats = columnsOf(pad.settings);
  const current = currentHand(pad, waiting);
  const sides = [...pad.standings].sort((a, b) => a.seats[0] - b.seats[0]);
  const isLevel = sides.every((side) => side.place === 1);

  /**
   * @param {PadHandView} hand
   * @param {number} index
   */
  function row(hand, index) {
    const number = index + 1;
    const unsent = waiting.some((command) => "hand" in command && command.hand === number);
    if (!hand.scores && !unsent && number !== current && !Object.keys(hand.fines).length) return null;
    const label = t("pad.hand_number", { hand: number });
    return el(
      "tr",
      {
        "data-hand": number,
        class: unsent && "unsent",
        "aria-current": number === current && "true",
        onclick: () => onOpen(number),
      },
      el(
        "th",
        { scope: "row" },
        el("button", { class: "quiet", "aria-label": label, "data-open": number }, number),
      ),
      seats.map((seat) => cell(hand, seat, number === current, unsent)),
    );
  }

  /**
   * @param {string} name
   * @param {(side: Standing) => import("../lib/dom.js").Child} content
   */
  const sideRow = (name, content) =>
    el(
      "tr",
      { "data-row": name },
      el("th", { scope: "row" }, t(`pad.${name}`)),
      sides.map((side) => el("td", { colspan: side.seats.length }, content(side))),
    );

  return el(
    "table",
    { class: "sheet" },
    el("caption", { class: "unseen" }, t("pad.title")),
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        el("th", { scope: "col" }, t("pad.hand")),
        seats.map((seat) => el("th", { scope: "col", title: names[seat] }, el("span", {}, names[seat]))),
      ),
    ),
    el("tbody", {}, pad.hands.map(row)),
    el(
      "tfoot",
      {},
      el(
        "tr",
        { "data-row": "total" },
        el("th", { scope: "row" }, t("pad.total")),
        seats.map((seat) => el("td", {}, points(pad.totals[seat]))),
      ),
      teams && sideRow("team", (side) => points(side.total)),
      !isLevel &&
        sideRow("gap", (side) =>
          side.gap ? signed(side.gap) : el("b", { class: "good" }, icon("cup"), t("pad.leads")),
        ),
    ),
  );
}

/**
 * @param {PadHandView} hand
 * @param {number} seat
 * @param {boolean} isCurrent
 * @param {boolean} unsent
 */
function cell(hand, seat, isCurrent, unsent) {
  const fines = Object.values(hand.fines).filter((fine) => fine.seat === seat);
  const score = hand.scores?.[seat];
  if (score) {
    const isBonus = fines.every((fine) => fine.reason === "indicator_shown");
    const note = fines.length > 0 && el("small", {}, t(isBonus ? "pad.with_bonus" : "pad.with_fines"));
    return el("td", { class: score.kind }, el("span", { "data-score": true }, points(score.total)), note);
  }
  return el(
    "td",
    {},
    fines.length > 0 &&
      el("span", { class: hand.points[seat] < 0 ? "good" : "bad" }, signed(hand.points[seat])),
    isCurrent ? hand.dealer === seat && el("small", { class: "dealer" }, t("pad.deals")) : unsent && "…",
  );
}
