import { el } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { meldRow, tileRow } from "../lib/tile.js";
import { answerOf, icon, openDialog } from "../lib/ui.js";
import { tilesIn } from "./parts.js";

/** @import { Answer, BoardView, Move } from "../protocol.js" */

/**
 * Shows the expert's turn and its reason. Gives whether the player wants it played.
 * @param {Answer} hint
 * @param {{ board: BoardView }} state
 * @param {AbortSignal} outdated
 * @returns {Promise<boolean>}
 */
export function showHint({ moves, reason, details, for_match }, { board }, outdated) {
  // A sentence may begin with a tile's name.
  const advice = t(`hint.${reason}`, details ?? {}).replace(/(?:^|\. )\p{Ll}/gu, (start) =>
    start.toLocaleUpperCase(language),
  );
  const dialog = openDialog(
    t("table.hint"),
    for_match && el("p", { "data-for-match": for_match }, el("b", {}, t(`hint.match_${for_match}`))),
    el("p", {}, advice),
    el(
      "ol",
      { class: "hint-steps" },
      stepsOf(moves ?? [], board),
      Array.isArray(details?.tiles) && step(t("hint.step_keep"), [tileRow(details.tiles, board.okey)]),
    ),
    el(
      "div",
      { class: "actions" },
      el("button", { "data-action": "cancel", onclick: () => dialog.close() }, t("common.close")),
      el(
        "button",
        {
          class: "primary",
          "data-action": "follow",
          onclick: () => dialog.close("yes"),
        },
        t("table.play_hint"),
      ),
    ),
  );
  return answerOf(dialog, outdated);
}

/**
 * A line for each move, but one for all the tiles that are added to the same meld.
 * @type {(moves: Move[], board: BoardView) => HTMLElement[]}
 */
function stepsOf(moves, board) {
  const laid = moves.flatMap((move) => (move.do === "lay" ? move.melds : []));
  const adds = moves.filter((move) => move.do === "add");
  /** @param {number} index among the table's melds, followed by those that this hint lays */
  const target = (index) =>
    index < board.melds.length
      ? meldRow(board.melds[index], board.okey)
      : tileRow(tilesIn(laid[index - board.melds.length]), board.okey);

  return moves.flatMap((move) => {
    const together = move.do === "add" ? adds.filter(({ meld }) => meld === move.meld) : [move];
    if (move !== together[0]) return [];
    const drawn = together
      .flatMap((each) => tilesOfMove(each, board))
      .map((tiles) => tileRow(tiles, board.okey));
    if ("meld" in move) drawn.push(el("span", { class: "hint-target" }, icon("next"), target(move.meld)));
    return step(t(`table.step_${move.do}`), drawn);
  });
}

/**
 * One line of the turn. In Turkish the tiles come before their verb.
 * @type {(verb: string, drawn: HTMLElement[]) => HTMLElement}
 */
function step(verb, drawn) {
  const label = el("b", {}, verb);
  return el("li", {}, language === "tr" ? [...drawn, label] : [label, ...drawn]);
}

/** @type {(move: Move, board: BoardView) => string[][]} */
function tilesOfMove(move, board) {
  if (move.do === "lay") return move.melds.map(tilesIn);
  if (move.do === "take") return [board.piles[(move.seat + 3) % 4].slice(-1)];
  if (move.do === "show") return [[board.indicator]];
  return "tile" in move ? [[move.tile]] : [];
}
