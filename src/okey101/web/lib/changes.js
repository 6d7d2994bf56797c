/** @import { Changes, PadChanges } from "../protocol.js" */

/** As many as a whole state has. */
const CHAT_LINES = 40;

/**
 * The state that a `changes` message makes of the previous one. Parts that did not change stay the same objects.
 * @template {{ type: "state" }} State
 * @param {State} previous
 * @param {Changes | PadChanges} changes
 * @returns {State}
 */
export function withChanges(previous, changes) {
  /** @type {Record<string, any>} */
  const { type: _, chat, ...changed } = changes;
  /** @type {Record<string, any>} */
  const before = previous;
  for (const part of ["board", "room", "pad"]) {
    if (changed[part]) changed[part] = { ...before[part], ...changed[part] };
  }
  if (chat)
    changed.room = {
      ...(changed.room ?? before.room),
      chat: [...before.room.chat, ...chat].slice(-CHAT_LINES),
    };
  return { ...previous, ...changed };
}
