// Where tiles stand on a rack of rows and columns. No function changes the slots that it is given.

/** One tile on the rack. Twins are different pieces. @typedef {{ tile: string }} Piece */
/** Row after row. @typedef {(Piece | null)[]} Slots */
/** @typedef {{ columns: number, rows: number }} Shape */
/** Pieces that touch. @typedef {{ start: number, pieces: Piece[] }} Group */
/** A slot, and which side of a tile that stands there. @typedef {{ slot: number, after: boolean }} Spot */

/**
 * @param {Slots} slots
 * @param {number} columns
 */
export function groupsOf(slots, columns) {
  /** @type {Group[]} */
  const groups = [];
  slots.forEach((piece, slot) => {
    if (!piece) return;
    if (slot % columns && slots[slot - 1]) groups[groups.length - 1].pieces.push(piece);
    else groups.push({ start: slot, pieces: [piece] });
  });
  return groups;
}

/**
 * The last empty slot among those where a new tile touches least of what is `precious`.
 * @param {Slots} slots
 * @param {number} columns
 * @param {Piece[]} precious
 */
export function freeSlot(slots, columns, precious) {
  /** @param {Piece | null} piece */
  const harm = (piece) => (!piece ? 0 : precious.includes(piece) ? 3 : 1);
  /** @param {number} slot */
  const cost = (slot) =>
    (slot % columns ? harm(slots[slot - 1]) : 0) + ((slot + 1) % columns ? harm(slots[slot + 1]) : 0);
  const empty = [...slots.keys()].filter((slot) => !slots[slot]);
  return empty.reduce((best, slot) => (cost(slot) <= cost(best) ? slot : best));
}

/**
 * A fresh rack: `groups` with gaps between them, then the `loose` tiles. A group longer than a row is halved.
 * @param {Piece[][]} groups
 * @param {Piece[]} loose
 * @param {Shape} shape
 */
export function packed(groups, loose, shape) {
  const { columns, rows } = shape;
  const parts = groups.flatMap((group) => halved(group, columns));
  let shelved = shelve(parts, shape, true);
  if (shelved.over.length) {
    const longestFirst = [...parts].sort((a, b) => b.length - a.length);
    shelved = shelve(longestFirst, shape, false);
  }
  const { slots, used, over } = shelved;
  const rest = [...over, ...loose];

  // Loose tiles get the empty rows, and only if those are too few the ends of the rows above.
  /** @param {number} row */
  const room = (row) => Math.max(0, columns - used[row]);
  let first = used.includes(0) ? used.indexOf(0) : rows;
  let excess = rest.length - (rows - first) * columns;
  while (excess > 0 && first > 0) excess -= room(--first);
  for (let row = first; row < rows; row++) {
    const count = Math.min(rest.length, room(row) + (row === first && used[row] ? Math.min(0, excess) : 0));
    slots.splice(row * columns + (used[row] ? columns - count : 0), count, ...rest.splice(0, count));
  }
  for (const piece of rest) slots[freeSlot(slots, columns, parts.flat())] = piece;
  return slots;
}

/**
 * Whether `packed` can keep all `groups` in their order and apart, and has room for this many loose tiles.
 * @type {(groups: Piece[][], loose: number, shape: Shape) => boolean}
 */
export function fits(groups, loose, shape) {
  const parts = groups.flatMap((group) => halved(group, shape.columns));
  const { used, over } = shelve(parts, shape, true);
  return !over.length && used.reduce((room, taken) => room + Math.max(0, shape.columns - taken), 0) >= loose;
}

/** @type {(group: Piece[], columns: number) => Piece[][]} */
function halved(group, columns) {
  const middle = Math.ceil(group.length / 2);
  return group.length <= columns
    ? [group]
    : [group.slice(0, middle), group.slice(middle)].flatMap((half) => halved(half, columns));
}

/**
 * @param {Piece[][]} groups
 * @param {Shape} shape
 * @param {boolean} inOrder whether a group may not go back to an earlier row
 */
function shelve(groups, { columns, rows }, inOrder) {
  /** @type {Slots} */
  const slots = Array(columns * rows).fill(null);
  /** @type {number[]} */
  const used = Array(rows).fill(0);
  /** @type {Piece[]} */
  const over = [];
  let from = 0;
  for (const group of groups) {
    const row = used.findIndex((taken, each) => each >= from && taken + group.length <= columns);
    if (row < 0) over.push(...group);
    else {
      slots.splice(row * columns + used[row], group.length, ...group);
      used[row] += group.length + 1;
      if (inOrder) from = row;
    }
  }
  return { slots, used, over };
}

/**
 * The rack with one tile, or a whole group, put at `spot`. Others make way and, while the row has room,
 * keep the gaps between them.
 * @param {Slots} before
 * @param {number} columns
 * @param {Piece[]} pieces
 * @param {Spot} spot
 * @returns {Slots}
 */
export function moved(before, columns, pieces, spot) {
  const slots = before.map((piece) => (piece && pieces.includes(piece) ? null : piece));
  if (pieces.length > 1) return withGroup(slots, columns, pieces, spot);
  const [piece] = pieces;
  const target = slots[spot.slot];
  if (!target) {
    slots[spot.slot] = piece;
    return slots;
  }

  const first = spot.slot - (spot.slot % columns);
  const groups = groupsOf(before.slice(first, first + columns), columns);
  const together = groups.some((group) => group.pieces.includes(piece) && group.pieces.includes(target));
  // A tile that moves within its group leaves no hole behind.
  const row = together ? groups : groupsOf(slots.slice(first, first + columns), columns);
  const host = /** @type {Group} */ (row.find((group) => group.pieces.includes(target)));
  host.pieces = host.pieces.filter((other) => other !== piece);
  host.pieces.splice(host.pieces.indexOf(target) + Number(spot.after), 0, piece);
  if (lineUp(slots, first, columns, row, 1) || lineUp(slots, first, columns, row, 0)) return slots;

  // The row is full, so the two tiles change places.
  const from = before.indexOf(piece);
  slots[from < 0 ? freeSlot(slots, columns, []) : from] = target;
  slots[spot.slot] = piece;
  return slots;
}

/** @type {(slots: Slots, columns: number, pieces: Piece[], spot: Spot) => Slots} */
function withGroup(slots, columns, pieces, spot) {
  const start = spot.slot % columns;
  const first = spot.slot - start;
  const row = groupsOf(slots.slice(first, first + columns), columns);
  const own = { start, pieces };
  row.splice(row.filter((group) => group.start + (group.pieces.length - 1) / 2 < start).length, 0, own);
  /** @type {Piece[]} */
  const homeless = [];
  // Others make room by moving to another row: whole if they can, or else only as many tiles as must.
  while (!lineUp(slots, first, columns, row, 1)) {
    const last = row.length - (row[row.length - 1] === own ? 2 : 1);
    const other = row[last].pieces;
    if (rehouse(slots, columns, other, first)) other.length = 0;
    else homeless.unshift(...other.splice(-1));
    if (!other.length) row.splice(last, 1);
  }
  if (homeless.length && !rehouse(slots, columns, homeless, first)) {
    for (const piece of homeless) slots[freeSlot(slots, columns, pieces)] = piece;
  }
  return slots;
}

/**
 * Adds a group to the end of any row that has room, but not the row that begins at `except`.
 * @type {(slots: Slots, columns: number, pieces: Piece[], except: number) => boolean}
 */
function rehouse(slots, columns, pieces, except) {
  return [...slots.keys()].some((first) => {
    if (first % columns || first === except) return false;
    const others = groupsOf(slots.slice(first, first + columns), columns);
    return lineUp(slots, first, columns, [...others, { start: columns, pieces }], 1);
  });
}

/**
 * Writes `groups` into the row that begins at `first`, each near its start, if they fit with this gap.
 * @type {(slots: Slots, first: number, columns: number, groups: Group[], gap: number) => boolean}
 */
function lineUp(slots, first, columns, groups, gap) {
  let needed = groups.reduce((sum, group) => sum + group.pieces.length + gap, -gap);
  if (needed > columns) return false;
  slots.fill(null, first, first + columns);
  let edge = 0;
  for (const { start, pieces } of groups) {
    const at = Math.min(Math.max(start, edge), columns - needed);
    slots.splice(first + at, pieces.length, ...pieces);
    edge = at + pieces.length + gap;
    needed -= pieces.length + gap;
  }
  return true;
}
