import { faceOf } from "../lib/tile.js";
import { putBack, withPlayed } from "./put-back.js";
import { fits, freeSlot, groupsOf, moved, packed } from "./slots.js";

/** @import { GroupWorth } from "../protocol.js" */
/** @import { Group, Piece, Shape, Slots, Spot } from "./slots.js" */
/** @import { Played } from "./put-back.js" */
/** @typedef {Group & { worth: GroupWorth }} RackMeld */
/**
 * What a rack remembers of the turn under way. A piece that is on the rack is named by its slot.
 * `fresh` counts on from the slots through the played pieces.
 * @typedef {{ fresh: number, played: { start: number | null, pieces: (number | string)[] }[] }} TurnNotes
 */

/** Melds of three need a gap after each, so a rack that has given up rows keeps this many slots a tile. */
const SLOTS_A_TILE = 4 / 3;

/** The player's own tiles, as they arranged them. */
export class Rack {
  /** The rows that show. @type {Slots} */
  slots = [];
  /** The tile that was drawn or taken in this turn. @type {Piece | null} */
  fresh = null;
  /** The pieces meant by the move under way, which tells twins apart. @type {Piece[]} */
  leaving = [];
  /** Where the tile that is being drawn was dropped. @type {Spot | null} */
  landing = null;
  /** The server's word on groups, by their tiles. @type {Map<string, GroupWorth | null>} */
  worths = new Map();
  /** Whether the player has moved or sorted any tile since the deal. */
  arranged = false;

  /** Where this turn's played tiles stood, should they be taken back. @type {Played[]} */
  #played = [];
  /** How many empty rows above `slots` have given way. */
  #above = 0;
  /** The rack before the screen was turned, until something changes. @type {{ shape: Shape, slots: Slots } | null} */
  #unturned = null;

  /** @param {Shape} shape with all its rows */
  constructor(shape) {
    this.shape = shape;
  }

  get rows() {
    return this.slots.length / this.shape.columns;
  }

  /** With the rows that have given way. @returns {Slots} */
  get allSlots() {
    const { columns, rows } = this.shape;
    return Array.from(
      { length: columns * rows },
      (_, slot) => this.slots[slot - this.#above * columns] ?? null,
    );
  }

  /** @returns {TurnNotes} */
  get turnNotes() {
    const slots = this.allSlots;
    return {
      fresh: this.fresh ? this.#andPlayed(slots).indexOf(this.fresh) : -1,
      played: this.#played.map(({ start, pieces }) => ({
        start,
        pieces: pieces.map((piece) => (slots.includes(piece) ? slots.indexOf(piece) : piece.tile)),
      })),
    };
  }

  get pieces() {
    return this.slots.filter((piece) => piece !== null);
  }

  get groups() {
    return groupsOf(this.slots, this.shape.columns);
  }

  /** The groups that are known to be melds. @returns {RackMeld[]} */
  get melds() {
    return this.groups.flatMap((group) => {
      const worth = this.worths.get(tilesOf(group.pieces).join());
      return worth ? [{ ...group, worth }] : [];
    });
  }

  /**
   * Begins a hand, by colour.
   * @param {string[]} tiles
   */
  deal(tiles) {
    /** @type {Map<string | null, Piece[]>} */
    const colours = new Map();
    for (const tile of tiles) {
      const { colour } = faceOf(tile);
      colours.set(colour, [...(colours.get(colour) ?? []), { tile }]);
    }
    this.worths.clear();
    this.arranged = false;
    this.endTurn();
    this.#setAll(packed([...colours.values()], [], this.shape));
  }

  /**
   * Takes up an arrangement made earlier, perhaps on a screen of another shape.
   * @param {(string | null)[]} tiles
   * @param {number} columns
   * @param {TurnNotes} [notes] if it was made in the turn under way
   */
  restore(tiles, columns, notes) {
    const { shape } = this;
    this.shape = { columns, rows: tiles.length / columns };
    this.#setAll(tiles.map((tile) => (tile ? { tile } : null)));
    this.#played = (notes?.played ?? []).map(({ start, pieces }) => ({
      start,
      pieces: pieces.flatMap((piece) =>
        typeof piece === "string" ? { tile: piece } : (this.slots[piece] ?? []),
      ),
    }));
    this.fresh = this.#andPlayed(this.slots)[notes?.fresh ?? -1] ?? null;
    this.reshape(shape);
  }

  /** @param {Shape} shape */
  reshape(shape) {
    if (shape.columns === this.shape.columns) return;
    this.#unturned ??= { shape: this.shape, slots: this.allSlots };
    const { shape: old, slots } = this.#unturned;
    const groups = groupsOf(slots, old.columns).map(({ pieces }) => pieces);
    this.slots = old.columns === shape.columns ? slots : packed(groups, [], shape);
    this.#above = 0;
    this.shape = shape;
    this.#played = this.#played.map(({ pieces }) => ({ start: null, pieces }));
  }

  /**
   * Gives up the rows that are not needed for this many tiles. Groups move only if they must, whole and in order.
   * @param {number} most
   */
  shrink(most) {
    const { columns } = this.shape;
    const groups = this.groups.map(({ pieces }) => pieces);
    const used = this.groups.map(({ start }) => Math.floor(start / columns));
    for (let rows = Math.max(1, Math.ceil((most * SLOTS_A_TILE) / columns)); rows < this.rows; rows++) {
      const first = Math.min(used[0] ?? 0, this.rows - rows);
      const isInPlace = used.every((row) => row < first + rows);
      if (!isInPlace && !fits(groups, most - this.pieces.length, { columns, rows })) continue;
      this.slots = isInPlace
        ? this.slots.slice(first * columns, (first + rows) * columns)
        : packed(groups, [], { columns, rows });
      this.#above += first;
    }
  }

  /**
   * Makes the rack hold these tiles, and moves none that stays. Gives the pieces that left and that came.
   * @param {string[]} tiles
   */
  hold(tiles) {
    const missing = [...tiles];
    const left = this.#dearestFirst().filter(({ tile }) => !removeOne(missing, tile));
    this.#played = withPlayed(this.#played, left, groupsOf(this.allSlots, this.shape.columns), this.#melded);
    if (left.length) this.#set(this.slots.map((piece) => (piece && left.includes(piece) ? null : piece)));
    const returned = this.#takeBack(missing);
    const received = missing.map((tile) => this.#receive(tile));
    // A tile that comes as another leaves is an okey won by a swap.
    if (received.length === 1 && !left.length && !returned.length) [this.fresh] = received;
    return { left, came: [...returned, ...received] };
  }

  endTurn() {
    this.fresh = null;
    this.#played = [];
  }

  /**
   * @param {Piece[]} pieces
   * @param {Spot} spot
   */
  move(pieces, spot) {
    this.arranged = true;
    this.#set(moved(this.slots, this.shape.columns, pieces, spot));
  }

  /**
   * Puts these melds first, and the other tiles after them in the given order.
   * @param {string[][]} melds
   * @param {string[]} order
   */
  arrange(melds, order) {
    let loose = this.pieces.sort((a, b) => order.indexOf(a.tile) - order.indexOf(b.tile));
    /** @type {Piece[][]} */
    const groups = [];
    for (const tiles of melds) {
      const rest = [...loose];
      const group = tiles.flatMap((tile) => {
        const index = rest.findIndex((piece) => piece.tile === tile);
        return index < 0 ? [] : rest.splice(index, 1);
      });
      // A tile may have been played while the solver was asked.
      if (group.length < tiles.length) continue;
      groups.push(group);
      loose = rest;
    }
    this.arranged = true;
    const shown = { ...this.shape, rows: this.rows };
    if (fits(groups, loose.length, shown)) this.#set(packed(groups, loose, shown));
    else this.#setAll(packed(groups, loose, this.shape));
  }

  /** @param {Slots} slots */
  #andPlayed(slots) {
    return [...slots, ...this.#played.flatMap(({ pieces }) => pieces)];
  }

  get #melded() {
    return this.melds.flatMap(({ pieces }) => pieces);
  }

  /** Of two twins the one that was played leaves, or else the one that is in no meld. */
  #dearestFirst() {
    const melded = this.#melded;
    /** @param {Piece} piece */
    const rank = (piece) =>
      this.leaving.includes(piece) ? 3 : melded.includes(piece) ? 0 : piece === this.fresh ? 2 : 1;
    return this.pieces.sort((a, b) => rank(a) - rank(b));
  }

  /**
   * Puts back those of these tiles that were played in this turn, and takes them out of `missing`.
   * @param {string[]} missing
   */
  #takeBack(missing) {
    const onRack = this.pieces;
    const returned = this.#played
      .flatMap(({ pieces }) => pieces)
      .filter((piece) => !onRack.includes(piece) && removeOne(missing, piece.tile));
    if (!returned.length) return [];
    const returning = this.#played.map(({ start, pieces }) => ({
      start,
      pieces: pieces.filter((piece) => returned.includes(piece) || onRack.includes(piece)),
    }));
    this.#setAll(putBack(this.allSlots, this.shape, returning, this.#melded));
    this.#played = [];
    return returned;
  }

  /** @param {string} tile */
  #receive(tile) {
    const piece = { tile };
    if (!this.slots.includes(null)) this.#setAll(this.allSlots);
    const spot = this.landing ?? {
      slot: freeSlot(this.slots, this.shape.columns, this.#melded),
      after: false,
    };
    this.#set(moved(this.slots, this.shape.columns, [piece], spot));
    this.landing = null;
    return piece;
  }

  /** @param {Slots} slots of all rows */
  #setAll(slots) {
    this.#above = 0;
    this.#set(slots);
  }

  /** @param {Slots} slots */
  #set(slots) {
    this.slots = slots;
    this.#unturned = null;
  }
}

/** @param {Piece[]} pieces */
export const tilesOf = (pieces) => pieces.map(({ tile }) => tile);

/** Gives whether the tile was there. @type {(tiles: string[], tile: string) => boolean} */
function removeOne(tiles, tile) {
  const index = tiles.indexOf(tile);
  if (index >= 0) tiles.splice(index, 1);
  return index >= 0;
}
