import { split } from "./steps.js";

/** @import { Rack } from "../table/rack.js" */

/**
 * Sets out these groups with a gap after each, and the other tiles at the rack's end.
 * @param {Rack} rack
 * @param {string[]} groups in which `_` is an empty slot
 */
export function setOut(rack, groups) {
  const { columns, rows } = rack.shape;
  /** @type {(string | null)[]} */
  const slots = Array(columns * rows).fill(null);
  let next = 0;
  for (const tiles of groups.map(split)) {
    if ((next % columns) + tiles.length > columns) next += columns - (next % columns);
    for (const tile of tiles) slots[next++] = tile === "_" ? null : tile;
    if (next % columns) next++;
  }
  const loose = rack.pieces.map(({ tile }) => tile).filter((tile) => !slots.includes(tile));
  slots.splice(-loose.length, loose.length, ...loose);
  rack.restore(slots, columns);
  rack.arranged = true;
}
