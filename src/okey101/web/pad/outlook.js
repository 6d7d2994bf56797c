// The pad as it will be once the waiting commands are through, as far as that needs no rules.

/** @import { Entry, PadCommand, PadView } from "../protocol.js" */

/**
 * The waiting commands, less those that a waiting undo takes back.
 * @param {PadCommand[]} waiting
 */
function standing(waiting) {
  const undone = waiting.flatMap((command) => (command.type === "undo" ? [command.change] : []));
  return waiting.filter((command) => command.type !== "undo" && !undone.includes(command.id));
}

/**
 * @param {PadView} pad
 * @param {PadCommand[]} waiting
 * @param {number} hand
 * @returns {Entry[] | null}
 */
export function entriesOf(pad, waiting, hand) {
  let entries = pad.hands[hand - 1]?.entries ?? null;
  for (const command of standing(waiting)) {
    if (command.type === "write_hand" && command.hand === hand) entries = command.entries;
    if (command.type === "erase_hand" && command.hand === hand) entries = null;
  }
  return entries;
}

/**
 * The fines of a hand that wait to be sent.
 * @param {PadCommand[]} waiting
 * @param {number} hand
 */
export function waitingFines(waiting, hand) {
  return standing(waiting).flatMap((each) =>
    each.type === "write_fine" && each.hand === hand ? [each] : [],
  );
}

/**
 * The hand being played; null when all are written.
 * @param {PadView} pad
 * @param {PadCommand[]} waiting
 */
export function currentHand(pad, waiting) {
  return pad.hands.findIndex((_, index) => !entriesOf(pad, waiting, index + 1)) + 1 || null;
}

/**
 * The change that an undo would take back, if it is known.
 * @param {PadView} pad
 * @param {PadCommand[]} waiting
 */
export function lastChange(pad, waiting) {
  const changes = [...(pad.last_change ? [pad.last_change] : []), ...waiting];
  return standing(changes)
    .filter((command) => command.type !== "configure")
    .at(-1);
}
