// The kinds of step that lessons are made of. Each reads from the table whether it is done, if it can.

import { faceOf } from "../lib/tile.js";
import { tilesOf } from "../table/rack.js";

/** @import { Details } from "../lib/i18n.js" */
/** @import { MoveKind, Seated } from "../table/moves.js" */
/** @import { Rack } from "../table/rack.js" */
/** @typedef {Seated & { rack: Rack, held: string[] }} Scene what the learner sees and has picked up */
/**
 * Messages are named without their area, `lesson`. What is pointed at is given by selectors.
 * @typedef {object} Step
 * @property {string} says
 * @property {(scene: Scene) => Details} [details]
 * @property {(scene: Scene) => readonly string[]} [picture] tiles to draw beside the words
 * @property {string} [look] what the words are about
 * @property {(scene: Scene) => string} [touch] what to touch next
 * @property {boolean} [unaided] `touch` shows only when asked for, or after a wrong move
 * @property {(scene: Scene) => boolean} [done] without it the step is read, or answered by `find`
 * @property {boolean} [lasts] once done it stays so, however the rack is arranged later
 * @property {MoveKind} [move] the kind that does it
 * @property {string} [covers] a reading that is needed only if this step was done before the guide came to it
 * @property {string} [found] the tile that the last answer named, which a tap on an empty slot puts there
 * @property {string} [find] the tile that a tap must answer with
 * @property {string} [why] what is wrong with another answer, or with going on without this step
 * @property {(scene: Scene) => string | null} [mistake] what is wrong with the rack as it is arranged
 * @property {(scene: Scene, tile: string) => string | null} [keeps] why not to discard this tile
 */
/** @typedef {Partial<Step>} More */

/** @param {string} names */
export const split = (names) => names.split(" ").filter(Boolean);
/** @param {string} action */
export const button = (action) => `[data-action="${action}"]`;
/** @param {string} names */
export const onRack = (names) =>
  split(names)
    .map((tile) => `.slot:has([data-tile="${tile}"])`)
    .join();

/** @type {(scene: Scene) => number} */
const arrangedValue = ({ rack }) =>
  rack.melds.reduce((sum, { worth }) => sum + (worth.meld.pair ? 0 : worth.value), 0);
/** @param {Scene} scene */
export const total = (scene) => ({ have: arrangedValue(scene), need: scene.you.melds_needed });
/** @type {(scene: Scene) => boolean} */
const hasDrawn = ({ board }) => board.phase === "play";
/** @type {(scene: Scene, names: string) => boolean} */
const hasPlayed = ({ you }, names) => !split(names).some((tile) => you.rack.includes(tile));
/** @type {(scene: Scene, tile: string) => boolean} */
const holds = ({ held }, tile) => held.length === 1 && held[0] === tile;

/** @type {(says: string, look?: string, more?: More) => Step} */
export const read = (says, look, more) => ({ says, look, ...more });

/** @type {(says: string, tile: string) => Step} */
export const find = (says, tile) => ({
  says,
  find: tile,
  why: `${says}_why`,
  unaided: true,
  touch: () => onRack(tile),
});

/** @type {(says: string, more?: More) => Step} */
export const draw = (says, more) => ({
  says,
  move: "draw",
  done: hasDrawn,
  touch: () => button("draw"),
  ...more,
});

/** @type {(says: string, more?: More) => Step} */
export const take = (says, more) => draw(says, { move: "take", touch: () => button("take"), ...more });

/**
 * Completing a meld by hand. In `meld` the tile to be moved has a leading `+`, and is not the first.
 * @type {(says: string, meld: string, more?: More) => Step}
 */
export function arrange(says, meld, more) {
  const tiles = split(meld.replace("+", ""));
  const at = split(meld).findIndex((name) => name.startsWith("+"));
  const [tile, before] = [tiles[at], tiles[at - 1]];
  /** @param {Scene} scene */
  const neighbours = ({ rack }) =>
    rack.groups.map(({ pieces }) => tilesOf(pieces)).find((group) => group.includes(before)) ?? [];
  /** The empty slot that would complete the meld, unless the rack has been stirred. @param {Scene} scene */
  function place({ rack }) {
    const slot = rack.slots.findIndex((piece) => piece?.tile === before) + 1;
    const { columns } = rack.shape;
    const row = rack.slots.slice(slot - 1 - ((slot - 1) % columns)).slice(0, columns);
    const names = row.map((piece, column) => (column === slot % columns && !piece ? tile : piece?.tile));
    const groups = names.join(" ").split(/ {2,}/);
    return groups.some((group) => group.trim() === tiles.join(" ")) ? `[data-slot="${slot}"]` : null;
  }
  return {
    says,
    why: "arrange_first",
    lasts: true,
    look: onRack(tiles.filter((each) => each !== tile).join(" ")),
    done: ({ rack }) =>
      rack.melds.some(({ pieces }) => tiles.every((each) => tilesOf(pieces).includes(each))),
    touch(scene) {
      const slot = place(scene);
      if (!slot) return button("sort-melds");
      return holds(scene, tile) ? slot : pickUp(scene, tile);
    },
    mistake(scene) {
      if (place(scene)) return null;
      return neighbours(scene).some((each) => !tiles.includes(each)) ? `${says}_why` : "stirred";
    },
    ...more,
  };
}

/** Arranging melds of this worth. @type {(says: string, worth: number, more?: More) => Step} */
export const sortMelds = (says, worth, more) => ({
  says,
  why: "sort_first",
  done: (scene) => arrangedValue(scene) >= worth,
  touch: () => button("sort-melds"),
  ...more,
});

/** @type {(says: string, count: number, more?: More) => Step} */
export const sortPairs = (says, count, more) => ({
  says,
  why: "sort_first",
  done: ({ rack }) => rack.melds.filter(({ worth }) => worth.meld.pair).length >= count,
  touch: () => button("sort-pairs"),
  ...more,
});

/** @type {(says: string, kind: "melds" | "pairs", more?: More) => Step} */
export const open = (says, kind, more) => ({
  says,
  move: "lay",
  why: "open_first",
  done: ({ board, you }) => Boolean(board.openings[you.seat]),
  touch: () => button(`lay-${kind}`),
  ...more,
});

/** Getting these tiles onto the table with a button. @type {(says: string, names: string, action: string, more?: More) => Step} */
export const lay = (says, names, action, more) => ({
  says,
  move: "lay",
  why: "lay_first",
  done: (scene) => hasPlayed(scene, names),
  touch: () => button(action),
  ...more,
});

/** Putting a tile on a meld by hand. @type {(says: string, tile: string, more?: More) => Step} */
export const add = (says, tile, more) =>
  lay(says, tile, "", {
    move: "add",
    touch: (scene) => (holds(scene, tile) ? ".meld-end[data-lit]" : pickUp(scene, tile)),
    ...more,
  });

/** With another tile in hand a tap would move that one, so it is put down first. @type {(scene: Scene, tile: string) => string} */
const pickUp = ({ held }, tile) => (held.length ? '.slot[aria-pressed="true"]' : onRack(tile));

/**
 * Ends the turn. Any tile will do that is not fined and that `keeps` has nothing against.
 * @type {(says: string, more?: More) => Step}
 */
export function discard(says, more = {}) {
  /** @type {(scene: Scene, tile: string) => boolean} */
  const isSpare = (scene, tile) => !scene.you.fined.includes(tile) && !more.keeps?.(scene, tile);
  return {
    says,
    move: "discard",
    done: () => false,
    touch(scene) {
      const { held, you } = scene;
      if (held.length === 1 && isSpare(scene, held[0])) return button("discard");
      const [lowest] = you.rack
        .filter((tile) => isSpare(scene, tile))
        .sort((a, b) => numberOf(a) - numberOf(b));
      return pickUp(scene, lowest ?? you.rack[0]);
    },
    ...more,
  };
}

/** @param {string} tile */
const numberOf = (tile) => faceOf(tile).number;

/** @type {(reasons: { [why: string]: string }) => Step["keeps"]} */
export const keeping = (reasons) => (_, tile) =>
  Object.keys(reasons).find((why) => split(reasons[why]).includes(tile)) ?? null;

/** @type {Step["keeps"]} */
export const allButHighest = ({ you }, tile) =>
  you.rack.some((other) => !you.fined.includes(other) && numberOf(other) > numberOf(tile))
    ? "keep_low"
    : null;
