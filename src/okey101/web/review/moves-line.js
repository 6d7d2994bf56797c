import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { tileElement } from "../lib/tile.js";
import { arrival } from "./steps.js";

/** @import { Move } from "../protocol.js" */
/** @import { Scene } from "./steps.js" */

/** Stands for the drawn tiles in a message, since each language has its own place for them. */
const TILES = "\n";

/**
 * The moves in a few words each, with their tiles drawn. The coach's are advised, and the others told.
 * @param {Scene} scene
 */
export function movesLine(scene) {
  const { before, moves, board } = scene;
  /** Tiles that are added one after another share their verb. @type {Move[][]} */
  const runs = [];
  for (const [index, move] of moves.entries()) {
    if (move.do === "add" && moves[index - 1]?.do === "add") runs[runs.length - 1].push(move);
    else runs.push([move]);
  }
  const pieces = runs.map((run) => {
    const [start, end] = wordsFor(run[0], scene).split(TILES);
    const tiles = run.map((move) => ("tile" in move ? move.tile : arrival(move, before)));
    return el(
      "span",
      {},
      start,
      tiles.map((tile) => tile && tileElement(tile, { okey: board.okey })),
      end,
    );
  });
  return el("span", { class: "moves" }, pieces);
}

/** @type {(move: Move, scene: Scene) => string} */
function wordsFor(move, { before, moves, board, isAdvice }) {
  const mood = isAdvice ? "do" : "did";
  if (move.do !== "lay") return t(`coach.${mood}_${move.do}`, { drawn: TILES });
  const isFirst = move === moves.find((each) => each.do === "lay");
  const opening = isFirst && !before.board.openings[move.seat] && board.openings[move.seat];
  if (opening) return t(`coach.${mood}_open_${opening.kind}`, { size: opening.size });
  const count = move.melds.length;
  return t(`coach.${mood}_${move.melds[0].pair ? "pairs" : "lay"}${count === 1 ? "_one" : ""}`, { count });
}

/**
 * Such as "Turn 3", counted for each player.
 * @param {Scene} scene
 */
export const turnText = ({ before }) => t("coach.turn", { turn: Math.floor(before.board.turn / 4) + 1 });
