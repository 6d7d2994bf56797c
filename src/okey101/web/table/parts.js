// What the parts of the table share.

import { fill } from "../lib/dom.js";
import { levelOf } from "../lib/names.js";

/** @import { TableState } from "../lib/connection.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Meld, OwnView } from "../protocol.js" */

/** Where a seat is on the screen, in playing order: 0 below, 1 right, 2 opposite, 3 left. */
export const PLACES = [0, 1, 2, 3];

/** @type {(state: TableState, seat: number) => number} */
export const placeOf = ({ you }, seat) => (seat - (you?.seat ?? 0) + 4) % 4;

/** @type {(state: TableState, place: number) => number} */
export const seatAt = ({ you }, place) => (place + (you?.seat ?? 0)) % 4;

/** @type {(state: TableState, action: OwnView["can"][number]) => boolean} */
export const can = ({ you }, action) => you?.can.includes(action) ?? false;

/** @type {(state: TableState) => boolean} */
export const isOwnTurn = ({ room, board, you }) => room.status === "playing" && board?.on_turn === you?.seat;

/**
 * An old match may be finished but have no result, if a rule was tightened since.
 * @type {(state: TableState) => boolean}
 */
export const isHandOver = ({ room }) => Boolean(room.result) || room.status === "finished";

/** @param {Meld} meld */
export const tilesIn = (meld) => meld.run ?? meld.group ?? meld.pair ?? [];

/** Whether just one person sits at the table. @type {(state: TableState) => boolean} */
export const isAlone = ({ room }) => room.seats.filter((seat) => seat && !levelOf(seat)).length === 1;

/**
 * The countdown goes only when the server takes the turn over.
 * @type {(state: TableState, previous: TableState) => boolean}
 */
export function ranOutOfTime(state, previous) {
  return (
    isOwnTurn(previous) &&
    previous.deadline !== null &&
    state.deadline === null &&
    state.now > previous.deadline
  );
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Refills `node` only if `facts` have changed, so that an update disturbs no animation or screen reader.
 * @param {Element} node
 * @param {unknown} facts
 * @param {() => Child | Child[]} build
 */
export function redraw(node, facts, build) {
  const key = JSON.stringify([facts]);
  if (drawn.get(node) === key) return;
  drawn.set(node, key);
  fill(node, build());
}
