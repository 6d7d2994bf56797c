import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatName } from "../lib/names.js";
import { fineSentence } from "../lib/score.js";
import { toast } from "../lib/ui.js";
import { isOwnTurn, placeOf, ranOutOfTime, tilesIn } from "./parts.js";
import { buzz, sound } from "./sound.js";

/** @import { TableState } from "../lib/connection.js" */
/** @import { BoardView, Move } from "../protocol.js" */

const LINES_KEPT = 12;

/**
 * Tells what happens: every move to a screen reader, fines to everyone, and one's turn to the tab's title.
 * @param {(place: number, text: string) => HTMLElement} bubble
 */
export function narrator(bubble) {
  const node = el("div", { class: "unseen", role: "log", "aria-label": t("table.moves") });
  /** The bubble of each seat's opening, which must go if that is taken back. @type {HTMLElement[]} */
  const boasts = [];

  /** @param {string} sentence */
  function say(sentence) {
    node.append(el("p", {}, sentence));
    if (node.childElementCount > LINES_KEPT) node.firstChild?.remove();
  }

  /**
   * @param {TableState} state
   * @param {TableState | null} previous
   * @param {string[]} came the tiles that came onto one's own rack
   */
  function tell(state, previous, came) {
    const { board, room, moves, you } = state;
    const before = previous?.board;
    document.title = isOwnTurn(state) ? `● ${t("table.your_turn")} · 101 Okey` : "101 Okey";
    if (previous && isOwnTurn(state) && (!isOwnTurn(previous) || before?.turn !== board?.turn)) {
      sound("turn");
      buzz("turn");
    }
    if (!board || !before || previous.room.hand !== room.hand) return;

    for (const move of moves) {
      const drawn = move.do === "draw" && move.seat === you?.seat && came[0];
      say(
        drawn
          ? t("table.you_drew", { tile: drawn })
          : sentenceOf(move, seatName(room.seats, move.seat), before),
      );
    }
    if (board.move_count < before.move_count)
      say(t("table.took_back", { name: seatName(room.seats, board.on_turn) }));
    const last = moves.at(-1)?.do;
    if (last) sound(last === "lay" ? "meld" : last === "draw" || last === "take" ? "draw" : "tile");

    board.openings.forEach((opening, seat) => {
      if (!opening) boasts[seat]?.remove();
      if (!opening || before.openings[seat]) return;
      const words = t(`table.opens_${opening.kind}`, { size: opening.size });
      boasts[seat] = bubble(placeOf(state, seat), words);
      say(`${seatName(room.seats, seat)}: ${words}`);
    });

    const fines = board.fines.slice(before.fines.length);
    const costly = fines.some(({ points }) => points > 0);
    if (fines.length)
      toast(
        fines.map((fine) => fineSentence(fine, seatName(room.seats, fine.seat))).join(" · "),
        costly ? "bad" : "plain",
      );
    else if (ranOutOfTime(state, previous)) toast(t("table.time_up"));
    if (costly) sound("fine");
  }

  return { node, say, tell };
}

/** @type {(move: Move, name: string, before: BoardView) => string} */
function sentenceOf(move, name, before) {
  if (move.do === "lay") return t("table.did_lay", { name, tiles: move.melds.flatMap(tilesIn) });
  const offered = before.piles[(move.seat + 3) % 4].at(-1);
  const tile = "tile" in move ? move.tile : move.do === "show" ? before.indicator : (before.taken ?? offered);
  return t(`table.did_${move.do}`, { name, tile: tile ?? before.indicator });
}
