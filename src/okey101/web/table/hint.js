import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { tileRow } from "../lib/tile.js";
import { openDialog } from "../lib/ui.js";
import { tilesIn } from "./moves.js";

/** @import { Answer, BoardView, Move } from "../protocol.js" */

/**
 * Shows the expert's turn and its reason. Gives whether the player wants it played.
 * @param {Answer} hint
 * @param {{ board: BoardView }} state
 * @returns {Promise<boolean>}
 */
export function showHint({ moves, reason, details }, { board }) {
  const steps = (moves ?? []).map((move) =>
    el(
      "li",
      {},
      el("b", {}, t(`table.step_${move.do}`)),
      tilesOfMove(move, board).map((tiles) => tileRow(tiles, board.okey)),
    ),
  );
  const dialog = openDialog(
    t("table.hint"),
    el("p", {}, t(`hint.${reason}`, details ?? {})),
    el("ol", { class: "hint-steps" }, steps),
    el(
      "div",
      { class: "actions" },
      el("button", { "data-action": "cancel", onclick: () => dialog.close() }, t("table.play_myself")),
      el(
        "button",
        {
          class: "primary",
          "data-action": "follow",
          onclick: (event) => event.detail < 2 && dialog.close("yes"),
        },
        t("table.play_hint"),
      ),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

/** @type {(move: Move, board: BoardView) => string[][]} */
function tilesOfMove(move, board) {
  if (move.do === "lay") return move.melds.map(tilesIn);
  if (move.do === "take") return [board.piles[(move.seat + 3) % 4].slice(-1)];
  if (move.do === "show") return [[board.indicator]];
  return "tile" in move ? [[move.tile]] : [];
}
