// The drawn examples. Each says in its attributes what it claims, so that a test can hold it to the rules.

import { el, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { signed } from "../lib/score.js";
import { faceOf, tileElement } from "../lib/tile.js";
import { icon } from "../lib/ui.js";

/** @import { Child } from "../lib/dom.js" */

export const INDICATOR = "blue5";
export const OKEY = "blue6";

/**
 * Tiles side by side. One written with a leading `+` is marked as the tile being played. An okey in a meld
 * is written with what it stands for: `blue6=red11`, or in a group, where it has no colour, `blue6=8`.
 * @param {string} names split by spaces
 */
export function tiles(names) {
  const drawn = names.split(" ").map((written) => {
    const [name, face] = written.replace("+", "").split("=");
    const standsFor = face ? { ...faceOf(face), colour: faceOf(face).colour || null } : null;
    const tile = tileElement(name, { okey: OKEY, standsFor });
    tile.classList.toggle("played", written.startsWith("+"));
    return tile;
  });
  return el("span", { class: "tiles", "data-tiles": names.replace(/\+|=\w+/g, "") }, drawn);
}

/**
 * @param {Child | Child[]} picture
 * @param {...Child} caption
 */
export function figure(picture, ...caption) {
  return el("figure", {}, el("div", {}, picture), el("figcaption", {}, caption));
}

/**
 * A meld, with its worth where that matters.
 * @param {"run" | "group" | "pair"} kind
 * @param {string} names
 * @param {string} caption
 * @param {number} [worth]
 */
export function meld(kind, names, caption, worth) {
  const node = figure(tiles(names), worth && el("b", { class: "worth" }, worth), " ", caption);
  Object.assign(node.dataset, { kind, legal: true }, worth && { worth });
  return node;
}

/**
 * Tiles that look like a meld but are none.
 * @param {"run" | "group" | "pair"} kind
 * @param {string} names
 * @param {string} why
 */
export function notMeld(kind, names, why) {
  const node = figure(tiles(names), el("span", { class: "no" }, icon("close"), t("rules.no")), " ", why);
  Object.assign(node.dataset, { kind, legal: false });
  return node;
}

/** @param {...Child} figures */
export function felt(...figures) {
  return el("div", { class: "felt" }, figures);
}

/** @param {number} degrees clockwise from pointing right */
function arrow(degrees) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: "M3 12h18M14 5l7 7-7 7", transform: `rotate(${degrees} 12 12)` }),
  );
}

/** The table from above: where the tiles of one's turn come from and go. */
export function turnPlan() {
  /** @type {(area: string, picture: Child[], caption: string) => HTMLElement} */
  const spot = (area, picture, caption) => el("div", { class: `turn-${area}` }, figure(picture, caption));
  return el(
    "div",
    { class: "felt turn-plan" },
    spot("take", [tiles("yellow9"), arrow(45)], t("rules.plan_take")),
    spot("stock", [tileElement(null), arrow(90)], t("rules.plan_draw")),
    spot("discard", [arrow(-45), tiles("black2")], t("rules.plan_discard")),
    spot("rack", [tiles("red4 red5 red6"), tiles("blue11 black11")], t("rules.plan_rack")),
  );
}

/**
 * Rows of a label and what it costs.
 * @param {...([label: Child, ...cells: (string | number)[]] | false)} rows
 */
export function costs(...rows) {
  const cell = (/** @type {string | number} */ value) =>
    el("td", {}, typeof value === "number" ? el("b", {}, signed(value)) : value);
  const body = rows.map(
    (row) =>
      row && el("tr", {}, el("th", { scope: "row" }, row[0]), /** @type {any[]} */ (row.slice(1)).map(cell)),
  );
  return el("table", { class: "costs" }, el("tbody", {}, body));
}

/** One hand's four scores, plainly and after a finish with the okey. */
export function scoredHand() {
  /** @type {(who: string, names: string) => Child} */
  const holding = (who, names) => el("span", {}, t(`rules.${who}`), " ", tiles(names));
  const table = costs(
    [t("rules.example_finished"), -101, -202],
    [holding("example_opened", "red3 black9 yellow12"), 24, 48],
    [holding("example_pairs", "red5"), 10, 20],
    [t("rules.example_unopened"), 202, 404],
  );
  const heads = [t("rules.example"), t("rules.example_plain"), t("rules.example_okey")];
  table.createTHead().append(
    el(
      "tr",
      {},
      heads.map((head) => el("th", { scope: "col" }, head)),
    ),
  );
  table.classList.add("scored-hand");
  return table;
}
