// The indicator: what it means, and the bonus for showing its twin, which lasts for one turn.

import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { answerOf, openDialog, toast } from "../lib/ui.js";
import { can, tilesIn } from "./parts.js";

/** @import { TableState } from "../lib/connection.js" */
/** @import { Move } from "../protocol.js" */

/** @param {TableState} state */
export function explainIndicator({ board }) {
  if (board) toast(t("table.about_indicator", { tile: board.indicator, tiles: [board.okey] }));
}

/**
 * Whether the twin could be shown before these moves and not after them: they end the turn, or play the twin.
 * @type {(state: TableState, moves: Move[]) => boolean}
 */
export function losesTheBonus(state, moves) {
  const { room, board } = state;
  if (!room.settings.aids || !board || !can(state, "show")) return false;
  return moves.some(
    (move) =>
      (move.do === "discard" && can(state, "discard")) ||
      (move.do === "lay" && move.melds.flatMap(tilesIn).includes(board.indicator)),
  );
}

/**
 * Null if the player would rather not move yet.
 * @type {(state: TableState, outdated: AbortSignal) => Promise<"show" | "skip" | null>}
 */
export async function askToShow({ board }, outdated) {
  /** @type {(action: string, answer: string, look?: string) => HTMLElement} */
  const button = (action, answer, look) =>
    el(
      "button",
      { "data-action": action, class: look, autofocus: Boolean(look), onclick: () => dialog.close(answer) },
      t(`table.bonus_${action}`),
    );
  const dialog = openDialog(
    t("table.indicator"),
    el("p", {}, t("table.ask_show", { tile: board?.indicator ?? "" })),
    el("div", { class: "actions" }, button("skip", "skip"), button("confirm", "yes", "primary")),
  );
  if (await answerOf(dialog, outdated)) return "show";
  return dialog.returnValue === "skip" ? "skip" : null;
}
