// Where the melds lie, and how large their tiles can be in the room there is.

/** `place` is the owner's. @typedef {{ place: number, length: number }} Item */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ width: number, height: number }} Size */
/** One owner's part of the table. @typedef {Point & Size & { place: number }} Zone */
/** Columns from left to right, each with the owners' places from top to bottom. @typedef {number[][]} Pattern */
/** @typedef {{ tile: number, pattern: Pattern, zones: Zone[], spots: Map<Item, Point> }} Plan */

export const TILE_SHAPE = 1.3;
const SMALLEST_TILE = 8;
/** No pattern is preferred at the cost of tiles under this width. */
const EASY_TILE = 24;
/** Above it, tiles may be this much smaller for the sake of the pattern on show, or of one that follows the seats. */
const STEADINESS = 0.88;
/** Around a zone's melds, between its lines, and between zones. */
const SPACE = 3;

const AS_SEATED = [[3], [2, 0], [1]];
const STACKED = [[2, 3, 1, 0]];
const OTHERS = [
  [[3], [2], [0], [1]],
  [
    [3, 0],
    [2, 1],
  ],
  [
    [2, 3],
    [1, 0],
  ],
  [[3, 0], [2], [1]],
  [[3], [2], [1, 0]],
];

/**
 * Each owner's melds lie in a zone of their own, under the owner's name.
 * @param {Item[]} items in the order in which they were laid
 * @param {Size} room
 * @param {Size} label the least room for a name
 * @param {number} largest tile width
 * @param {Pattern | null} last the pattern on show
 * @returns {Plan}
 */
export function planMelds(items, room, label, largest, last) {
  const favourites = room.width > 2 * room.height ? [AS_SEATED, STACKED] : [STACKED, AS_SEATED];
  const plans = [...(last ? [last] : []), ...favourites, ...OTHERS].map((pattern) => {
    for (let tile = Math.floor(largest); ; tile -= 0.5) {
      const plan = planOf(pattern, tile, items, room, label);
      if (plan || tile <= SMALLEST_TILE) return plan;
    }
  });
  const best = Math.max(...plans.map((plan) => plan?.tile ?? 0));
  const enough = Math.max(Math.min(best, EASY_TILE), best * STEADINESS);
  return (
    plans.find((plan) => plan && plan.tile >= enough) ??
    // On a screen too small to play on, they run over.
    planMelds(items, { width: room.width + 50, height: room.height + 50 }, label, largest, last)
  );
}

/** Null if they do not fit. @type {(pattern: Pattern, tile: number, items: Item[], room: Size, label: Size) => Plan | null} */
function planOf(pattern, tile, items, room, label) {
  const columns = pattern
    .map((places) => places.map((place) => items.filter((item) => item.place === place)))
    .map((owners) => owners.filter((melds) => melds.length))
    .filter((owners) => owners.length);

  const least = columns.map((owners) => {
    let column = stack(owners, 0, tile, label);
    for (let width = column.width; column.height > room.height && width < room.width; width += tile / 4)
      column = stack(owners, width, tile, label);
    return column;
  });
  const spare = room.width - totalWidth(least);
  if (spare < 0 || least.some(({ height }) => height > room.height)) return null;

  // The spare width goes to longer lines, where that makes them no more.
  const stacks = columns.map((owners, at) => {
    const wider = stack(owners, least[at].width + spare / columns.length, tile, label);
    return wider.height < least[at].height ? wider : least[at];
  });
  /** @type {Plan} */
  const plan = { tile, pattern, zones: [], spots: new Map() };
  const gap = SPACE + Math.min(tile / 2, (room.width - totalWidth(stacks)) / (stacks.length + 1));
  let x = (room.width - totalWidth(stacks, gap)) / 2;
  const top = (room.height - Math.max(...stacks.map(({ height }) => height))) / 2;
  for (const { width, zones, spots } of stacks) {
    for (const zone of zones) plan.zones.push({ ...zone, x, y: top + zone.y, width });
    for (const [item, at] of spots) plan.spots.set(item, { x: x + at.x, y: top + at.y });
    x += width + gap;
  }
  return plan;
}

/** @type {(columns: Size[], gap?: number) => number} */
const totalWidth = (columns, gap = SPACE) => columns.reduce((sum, { width }) => sum + width + gap, -gap);

/**
 * Zones one above the other. A meld goes on its zone's first line that has room; the longest sets the least width.
 * @param {Item[][]} owners
 * @param {number} limit of the width
 * @param {number} tile
 * @param {Size} label
 */
function stack(owners, limit, tile, label) {
  const [gap, pitch] = [Math.max(5, tile / 4), tile * TILE_SHAPE + SPACE];
  /** @type {Map<Item, Point>} */
  const spots = new Map();
  let [width, y] = [label.width, 0];
  const zones = owners.map((melds) => {
    /** Where each line's next meld would begin. @type {number[]} */
    const lines = [];
    for (const item of melds) {
      const span = item.length * tile;
      const free = lines.findIndex((x) => x + span + SPACE <= limit);
      const line = free < 0 ? lines.push(SPACE) - 1 : free;
      spots.set(item, { x: lines[line], y: y + label.height + line * pitch });
      width = Math.max(width, lines[line] + span + SPACE);
      lines[line] += span + gap;
    }
    const zone = { place: melds[0].place, y, height: label.height + lines.length * pitch };
    y += zone.height + SPACE;
    return zone;
  });
  return { width, height: y - SPACE, zones, spots };
}
