import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { openDialog } from "../lib/ui.js";

/** @import { TableState } from "../lib/connection.js" */

const TOPICS = ["aim", "total", "marks", "turn", "rack", "meld", "open", "add", "keys"];

export function openHelp() {
  openDialog(
    t("table.help"),
    TOPICS.map((topic) => el("p", {}, t(`table.help_${topic}`))),
  );
}

/**
 * Tells whether to offer the help: in this browser's first game, until the player has discarded or opened.
 * @returns {(state: TableState) => boolean}
 */
export function newcomerOffer() {
  let due = !recall("help-offered", false);
  return ({ room, board, you }) => {
    if (!due || !you || !board || room.status !== "playing") return false;
    remember("help-offered", true);
    // The next player may take the discard at once, so an empty pile proves nothing after the first round.
    due = board.turn < 4 && !board.piles[you.seat].length && !board.openings[you.seat];
    return due;
  };
}
