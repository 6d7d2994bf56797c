import { tilesOf } from "../table/rack.js";
import { stepId } from "./place.js";
import { split } from "./steps.js";

/** @import { Rack } from "../table/rack.js" */
/** @import { Script } from "./scripts.js" */
/** @import { Scene } from "./steps.js" */

/**
 * Makes room for the melds that the learner is to complete by hand: at first, and again if a turned screen or
 * a sort in an earlier turn has closed the gaps. What it returns tells whether it moved any tile.
 * @param {Script} script
 * @returns {(scene: Scene, passed: string[]) => boolean}
 */
export function roomKeeper({ rack: melds, turns }) {
  let checked = "";
  return (scene, passed) => {
    const { rack, board, you } = scene;
    const turn = board.piles[you.seat].length;
    const key = `${turn} ${rack.shape.columns}`;
    if (!melds || key === checked || board.openings[you.seat]) return false;
    checked = key;
    const lacksRoom = turns[turn]?.some(
      (step) => step && !passed.includes(stepId(turn, step)) && step.mistake?.(scene),
    );
    if (lacksRoom) setOut(rack, melds);
    return Boolean(lacksRoom);
  };
}

/**
 * Sets out these melds with a gap after each, and the other tiles at the rack's end.
 * @param {Rack} rack
 * @param {string[]} melds a tile with a leading `+` gets an empty slot, until the learner has put it there
 */
function setOut(rack, melds) {
  const { columns, rows } = rack.shape;
  const groups = rack.groups.map(({ pieces }) => tilesOf(pieces).join(" "));
  const fresh = rack.fresh?.tile;
  /** @type {(string | null)[]} */
  const slots = Array(columns * rows).fill(null);
  let next = 0;
  for (const meld of melds) {
    const whole = meld.replace("+", "");
    const tiles = split(groups.includes(whole) ? whole : meld);
    if ((next % columns) + tiles.length > columns) next += columns - (next % columns);
    for (const tile of tiles) slots[next++] = tile.startsWith("+") ? null : tile;
    if (next % columns) next++;
  }
  const loose = tilesOf(rack.pieces).filter((tile) => !slots.includes(tile));
  slots.splice(-loose.length, loose.length, ...loose);
  rack.restore(slots, columns);
  rack.fresh = rack.pieces.find(({ tile }) => tile === fresh) ?? null;
  rack.arranged = true;
}
