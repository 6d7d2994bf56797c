import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { tileElement, tileRow } from "../lib/tile.js";
import { icon, openDialog, toast } from "../lib/ui.js";
import { isAlone } from "./parts.js";

/** @import { TableState } from "../lib/connection.js" */
/** @import { Child } from "../lib/dom.js" */

/** Not taken from lessons/course.js, which a real table does not load. */
const LESSON_COUNT = 7;
const HANDLING = ["rack", "meld", "take_back", "keys"];

/** @param {string} names */
const tiles = (names) => tileRow(names.split(" "));

/** As it looks on the rack. @type {(tile: string, okey: string, ...marks: string[]) => HTMLElement} */
function marked(tile, okey, ...marks) {
  const node = tileElement(tile, { okey });
  node.classList.add("in-hand", ...marks);
  return node;
}

/** Each topic's picture, with this hand's okey. @type {(okey: string) => { [topic: string]: Child[] }} */
const pictures = (okey) => ({
  run: [tiles("red5 red6 red7")],
  group: [tiles("red9 blue9 black9")],
  turn: [tileElement(null), icon("next"), tiles("black2")],
  total: [el("b", { class: "help-total" }, "0 / 101")],
  pairs: [tiles("blue4 blue4"), "× 5"],
  add: [tiles("red4 red5 red6"), marked("red7", "", "fined", "chance")],
  okey: [marked(okey, okey)],
  okey_group: [tiles("red9 black9"), tileElement(okey, { okey, standsFor: { colour: null, number: 9 } })],
  fake: [marked("fake", okey)],
  fined: [marked("black10", "", "fined")],
  thrown: [t("table.thrown", { count: 3 })],
});

/** @param {TableState} state */
export function openHelp(state) {
  const { room, board, you } = state;
  const sharesPairs = room.settings.rules.pairs_after_melds;
  /** @param {string} topic */
  const words = (topic) => t(`table.help_${topic === "pairs" && sharesPairs ? "pairs_shared" : topic}`);
  const topics = Object.entries(pictures(board?.okey ?? "blue6")).map(([topic, picture]) =>
    el("li", {}, el("span", { class: "help-picture" }, picture), el("p", {}, words(topic))),
  );
  // A lesson is at another table, and people would be left waiting at this one.
  const mayLeave = !you || isAlone(state) || room.status === "finished";
  const toLessons = () => import("../lessons/list.js").then(({ openLessons }) => openLessons(), toast);
  openDialog(
    t("table.help"),
    el("p", {}, t("table.help_aim")),
    mayLeave
      ? el("button", { "data-action": "lessons", onclick: toLessons }, icon("book"), t("table.help_lessons"))
      : el("p", { class: "muted" }, t("table.help_lessons_later")),
    el("ul", { class: "help-topics" }, topics),
    el(
      "details",
      {},
      el("summary", {}, t("table.help_handling")),
      HANDLING.map((topic) => el("p", {}, t(`table.help_${topic}`))),
    ),
  ).classList.add("help");
}

/**
 * Tells whether to offer the help: in this browser's first game, until the player has discarded or opened.
 * Whoever has taken all the lessons is not new.
 * @returns {(state: TableState) => boolean}
 */
export function newcomerOffer() {
  let due = !recall("help-offered", false) && !(recall("lessons-done", []).length >= LESSON_COUNT);
  return ({ room, board, you }) => {
    if (!due || !you || !board || room.status !== "playing" || room.practice?.kind === "lesson") return false;
    remember("help-offered", true);
    // The next player may take the discard at once, so an empty pile proves nothing after the first round.
    due = board.turn < 4 && !board.piles[you.seat].length && !board.openings[you.seat];
    return due;
  };
}
