// Where the melds lie, and how large their tiles can be in the room there is.

/** @typedef {{ owner: number, length: number, pair: boolean }} Item */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ spots: Map<Item, Point>, labels: (Point & { owner: number })[], width: number, height: number }} Block */
/** @typedef {"beside" | "below" | "after"} Side where the pairs lie */
/** @typedef {{ tidy: boolean, named: boolean, side: Side | null }} Style `tidy`: each owner begins a line */

export const TILE_SHAPE = 1.3;
const SMALLEST_TILE = 8;
const EASY_TILE = 23;
const ARROW_WIDTH = 12;
/** Tiles may be this much smaller for the sake of a tidier plan. */
const TIDINESS = { easy: 0.8, crowded: 0.93 };
/** And this much smaller for the sake of the plan that the player has got used to. */
const STEADINESS = 0.85;

/**
 * Runs and groups lie by owner, each owner under a label. Pairs lie to their right or, if that leaves
 * the tiles larger, below. Where labels would leave the tiles small, arrows stand in for them.
 * @param {Item[]} items in the order in which they should be read
 * @param {Size} room
 * @param {Size[]} labelSizes by owner
 * @param {number} largest tile width
 * @param {Style | null} last the style of the plan on show
 * @returns {Block & { tile: number, style: Style }}
 */
export function planMelds(items, room, labelSizes, largest, last) {
  const melds = items.filter(({ pair }) => !pair);
  const pairs = items.filter(({ pair }) => pair);

  /** @type {(tile: number, tidy: boolean, named: boolean) => [Side | null, Block][]} */
  function plans(tile, tidy, named) {
    /** @type {(some: Item[], width: number) => Block} */
    const block = (some, width) => flow(some, width, tile, named ? labelSizes : null, tidy);
    if (!melds.length || !pairs.length) return [[null, block(items, room.width)]];
    const beside = [1, 2, 3, 4, 5, 6].map((abreast) => {
      const right = block(pairs, abreast * (2 * tile + gapFor(tile)));
      const left = block(melds, room.width - right.width - 2 * gapFor(tile));
      return joined(left, right, {
        x: Math.max(left.width + gapFor(tile), Math.min(room.width - right.width, left.width + 3 * tile)),
        y: 0,
      });
    });
    const above = block(melds, room.width);
    const below = joined(above, block(pairs, room.width), { x: 0, y: above.height + gapFor(tile) / 2 });
    /** @type {[Side, Block][]} */
    const all = beside.map((plan) => ["beside", plan]);
    all.push(["below", below]);
    if (!tidy) all.push(["after", block([...melds, ...pairs], room.width)]);
    return all;
  }

  /** @param {Style} style with no `side`, any will do */
  function largestPlan({ tidy, named, side: wanted }) {
    for (let tile = Math.floor(largest); ; tile -= 0.5) {
      const all = plans(tile, tidy, named).filter(([side]) => !side || !wanted || side === wanted);
      const fitting = all.find(([, { width, height }]) => width <= room.width && height <= room.height);
      const [side, plan] = fitting ?? all[all.length - 1];
      if (fitting || tile <= SMALLEST_TILE) return { ...plan, tile, style: { tidy, named, side } };
    }
  }

  let plan = largestPlan({ tidy: true, named: true, side: null });
  for (const [tidy, named] of [
    [false, true],
    [true, false],
    [false, false],
  ]) {
    const easy = plan.tile >= EASY_TILE;
    if (easy && !named) break;
    const denser = largestPlan({ tidy, named, side: null });
    if (denser.tile * TIDINESS[easy ? "easy" : "crowded"] > plan.tile) plan = denser;
  }
  const kept = last && largestPlan(last);
  if (
    kept &&
    kept.tile >= Math.max(EASY_TILE, plan.tile * STEADINESS) &&
    (kept.style.named || !plan.style.named)
  )
    plan = kept;
  const margin = { x: (room.width - plan.width) / 2, y: (room.height - plan.height) / 2 };
  return { ...plan, ...joined({ spots: new Map(), labels: [], width: 0, height: 0 }, plan, margin) };
}

/** @param {number} tile */
const gapFor = (tile) => Math.max(6, tile * 0.34);

/**
 * Sets melds in lines, like words. A line on which an owner begins has room above it for the label;
 * without labels, an owner's first meld has room before it for an arrow.
 * @type {(items: Item[], width: number, tile: number, labelSizes: Size[] | null, tidy: boolean) => Block}
 */
function flow(items, width, tile, labelSizes, tidy) {
  /** @type {{ item: Item, x: number, first: boolean }[][]} */
  const lines = [];
  const indent = labelSizes ? 0 : ARROW_WIDTH;
  let [x, labelEnd, widest] = [0, 0, 0];
  items.forEach((item, index) => {
    const first = item.owner !== items[index - 1]?.owner;
    const label = first && labelSizes ? labelSizes[item.owner].width : 0;
    const span = (first ? indent : 0) + item.length * tile;
    const needs = Math.max(span, label);
    if (first) x = Math.max(x, labelEnd) + (labelSizes ? gapFor(tile) : 0);
    if (!index || (first && tidy) || x + needs > width) {
      lines.push([]);
      x = labelEnd = 0;
    }
    lines[lines.length - 1].push({ item, x, first });
    widest = Math.max(widest, x + needs);
    if (first) labelEnd = x + label;
    x += span + gapFor(tile);
  });

  /** @type {Block} */
  const block = { spots: new Map(), labels: [], width: widest, height: 0 };
  for (const line of lines) {
    const labelled = line.filter(({ first }) => first);
    for (const { item, x } of labelled) block.labels.push({ owner: item.owner, x, y: block.height });
    if (labelled.length && labelSizes) block.height += labelSizes[labelled[0].item.owner].height;
    for (const { item, x, first } of line)
      block.spots.set(item, { x: x + (first ? indent : 0), y: block.height });
    block.height += tile * TILE_SHAPE + Math.max(4, tile * 0.2);
  }
  return block;
}

/** @type {(one: Block, other: Block, at: Point) => Block} */
function joined(one, other, at) {
  const spots = new Map(one.spots);
  for (const [item, { x, y }] of other.spots) spots.set(item, { x: x + at.x, y: y + at.y });
  return {
    spots,
    labels: [...one.labels, ...other.labels.map(({ owner, x, y }) => ({ owner, x: x + at.x, y: y + at.y }))],
    width: Math.max(one.width, at.x + other.width),
    height: Math.max(one.height, at.y + other.height),
  };
}
