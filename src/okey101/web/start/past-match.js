import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatNames } from "../lib/names.js";
import { points } from "../lib/score.js";
import { icon, openDialog } from "../lib/ui.js";
import { recordsLink } from "../room/records.js";

/** @import { Summary } from "../protocol.js" */

/**
 * How the match ended for one seat.
 * @param {Summary} table
 * @param {number} seat
 */
export function placeText({ standings }, seat) {
  const place = standings.find(({ seats }) => seats.includes(seat))?.place ?? standings.length;
  return t(`start.place_${place}`);
}

/**
 * The standings, the viewer's hands with the way to the coach, and the records.
 * @param {Summary} table
 * @param {number} seat
 * @param {string} date
 */
export function openPastMatch(table, seat, date) {
  const names = seatNames(table.seats);
  const standings = table.standings.map(({ seats, place, total }) =>
    el(
      "tr",
      { class: seats.includes(seat) && "own" },
      el("td", {}, `${place}.`),
      el("th", { scope: "row" }, seats.map((each) => names[each]).join(" + ")),
      el("td", {}, points(total)),
    ),
  );
  const hands = table.sheet.map((scores, index) =>
    el(
      "a",
      { class: "button", href: `/t/${table.code}/review?hand=${index + 1}&seat=${seat}` },
      el("small", {}, t("start.hand", { hand: index + 1 })),
      points(scores[seat]),
    ),
  );
  openDialog(
    `${placeText(table, seat)} · ${date}`,
    el("table", { class: "past-standings", "aria-label": t("start.standings") }, el("tbody", {}, standings)),
    el("div", {}, el("h3", {}, t("start.coach")), el("p", { class: "muted" }, t("start.coach_about"))),
    el("div", { class: "past-hands" }, hands),
    el(
      "div",
      { class: "actions" },
      recordsLink(table.code),
      el("a", { class: "button", href: `/t/${table.code}` }, t("start.to_table"), icon("next")),
    ),
  );
}
