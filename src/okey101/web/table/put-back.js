// Putting tiles back on the rack as they stood before this turn's table moves.

import { fits, freeSlot, groupsOf, packed } from "./slots.js";

/** @import { Group, Piece, Shape, Slots } from "./slots.js" */
/**
 * A meld from which tiles were played, or one loose tile that was, as it stood then.
 * `start` is null once the rack has had another shape.
 * @typedef {{ start: number | null, pieces: Piece[] }} Played
 */

/**
 * `played` with the pieces that have now `left`.
 * @param {Played[]} played
 * @param {Piece[]} left
 * @param {Group[]} groups of the rack, while they still stand in it
 * @param {Piece[]} melded the pieces that are known to be in melds
 */
export function withPlayed(played, left, groups, melded) {
  const added = groups.flatMap(({ start, pieces }) => {
    const leaving = pieces.filter((piece) => left.includes(piece));
    if (!leaving.length) return [];
    // Just after a reload no meld is known yet, but a group that leaves whole was one.
    if (melded.includes(pieces[0]) || leaving.length === pieces.length) return [{ start, pieces }];
    return leaving.map((piece) => ({ start: start + pieces.indexOf(piece), pieces: [piece] }));
  });
  // What was left of a meld and is played later still belongs to that meld.
  const news = added.filter(
    ({ pieces }) => !played.some((earlier) => pieces.every((piece) => earlier.pieces.includes(piece))),
  );
  const claimed = news.flatMap(({ pieces }) => pieces);
  return [
    ...played.map(({ start, pieces }) => ({
      start,
      pieces: pieces.filter((piece) => !claimed.includes(piece)),
    })),
    ...news,
  ];
}

/**
 * The rack with these back in it. Each meld is whole and apart: in its old place if all of them can be.
 * @param {Slots} before
 * @param {Shape} shape
 * @param {Played[]} returning
 * @param {Piece[]} melded
 */
export function putBack(before, shape, returning, melded) {
  const moving = returning.flatMap(({ pieces }) => pieces);
  const rest = before.map((piece) => (piece && moving.includes(piece) ? null : piece));
  const melds = returning
    .filter(({ pieces }) => pieces.length > 1)
    .sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
  const slots = inOldPlaces(rest, shape.columns, melds) ?? repacked(rest, shape, melds, melded);

  const precious = [...melded, ...melds.flatMap(({ pieces }) => pieces)];
  for (const { start, pieces } of returning.filter((each) => each.pieces.length === 1)) {
    const isFree =
      start !== null &&
      !slots[start] &&
      !neighbours(slots, shape.columns, start, 1).some((piece) => precious.includes(piece));
    slots[isFree ? start : freeSlot(slots, shape.columns, precious)] = pieces[0];
  }
  return slots;
}

/** @type {(slots: Slots, columns: number, start: number, length: number) => Piece[]} */
function neighbours(slots, columns, start, length) {
  const end = start + length;
  return [start % columns ? slots[start - 1] : null, end % columns ? slots[end] : null].flatMap(
    (piece) => piece ?? [],
  );
}

/** @type {(rest: Slots, columns: number, melds: Played[]) => Slots | null} */
function inOldPlaces(rest, columns, melds) {
  const slots = [...rest];
  for (const { start, pieces } of melds) {
    if (start === null || neighbours(slots, columns, start, pieces.length).length) return null;
    if (slots.splice(start, pieces.length, ...pieces).some(Boolean)) return null;
  }
  return slots;
}

/** @type {(rest: Slots, shape: Shape, melds: Played[], melded: Piece[]) => Slots} */
function repacked(rest, shape, melds, melded) {
  const back = melds.map(({ pieces }) => pieces);
  const others = groupsOf(rest, shape.columns).map(({ pieces }) => pieces);
  if (fits([...back, ...others], 0, shape)) return packed([...back, ...others], [], shape);
  const standing = others.filter(([piece]) => melded.includes(piece));
  return packed([...back, ...standing], others.filter((group) => !standing.includes(group)).flat(), shape);
}
