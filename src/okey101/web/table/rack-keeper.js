import { recall, remember } from "../lib/memory.js";
import { tilesOf } from "./rack.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @import { Worth } from "../protocol.js" */
/** @import { Rack, TurnNotes } from "./rack.js" */
/**
 * @typedef {object} Layout
 * @property {string} hand
 * @property {number} at
 * @property {number} columns
 * @property {(string | null)[]} tiles
 * @property {boolean} [arranged]
 * @property {number} [turn] in which the `notes` were made
 * @property {TurnNotes} [notes]
 */

/** @param {TableState} state */
export const handKey = ({ room, you }) => `${room.code} ${room.hand} ${you?.seat}`;

/**
 * Stores the rack's arrangement, here and on the server, and learns from the server what its groups are worth.
 * @param {Connection} connection
 * @param {Rack} rack
 * @param {() => void} learned
 */
export function rackKeeper(connection, rack, learned) {
  let kept = "";
  /** The table's version when the server last failed to answer. The next one is the cue to try again. */
  let failedAt = Number.POSITIVE_INFINITY;
  /** @type {Layout | null} */
  let unsent = null;
  /** @type {Promise<void> | null} */
  let sending = null;

  // One request at a time, so that fast hands stay within the server's rate limit.
  async function send() {
    while (unsent) {
      const layout = JSON.stringify(unsent);
      const groups = rack.groups.map(({ pieces }) => tilesOf(pieces));
      unsent = null;
      /** @type {Worth | null} */
      const worth = await connection.send({ type: "arrange", groups, layout }).catch(() => null);
      if (!worth) {
        failedAt = connection.state?.version ?? 0;
        continue;
      }
      for (const [index, tiles] of groups.entries()) rack.worths.set(tiles.join(), worth.groups[index]);
    }
    sending = null;
    learned();
  }

  return {
    /** Settles once every group's worth is known; null if it already is. */
    get pending() {
      return sending;
    },

    /** @param {TableState} state */
    keep(state) {
      const tiles = rack.allSlots.map((piece) => piece?.tile ?? null);
      const key = [handKey(state), rack.arranged, tiles].join();
      if (state.room.status !== "playing" || !state.you) return;
      if (key === kept && state.version <= failedAt) return;
      kept = key;
      failedAt = Number.POSITIVE_INFINITY;
      unsent = {
        hand: handKey(state),
        at: connection.now(),
        columns: rack.shape.columns,
        arranged: rack.arranged,
        tiles,
        turn: state.board?.turn,
        notes: rack.turnNotes,
      };
      remember("rack", unsent);
      sending ??= send();
    },

    /**
     * Puts the rack as it was last arranged in this hand, on this device or another.
     * @param {TableState} state
     */
    restore(state) {
      const [latest] = [recall("rack", null), parse(connection.layout)]
        .filter(isLayout)
        .filter(({ hand }) => hand === handKey(state))
        .sort((a, b) => b.at - a.at);
      if (!latest) return false;
      const isOfThisTurn = latest.turn === state.board?.turn && Array.isArray(latest.notes?.played);
      rack.restore(latest.tiles, latest.columns, isOfThisTurn ? latest.notes : undefined);
      rack.arranged = latest.arranged !== false;
      return true;
    },
  };
}

/**
 * The server keeps any text, and another client may have written it.
 * @param {string | null} text
 */
function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {any} value
 * @returns {value is Layout}
 */
function isLayout(value) {
  return Array.isArray(value?.tiles) && value.tiles.length >= 22 && value.tiles.length % value.columns === 0;
}
