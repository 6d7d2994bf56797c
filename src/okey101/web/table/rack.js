import { faceOf } from "../lib/tile.js";
import { freeSlot, groupsOf, moved, packed } from "./slots.js";

/** @import { GroupWorth } from "../protocol.js" */
/** @import { Group, Piece, Shape, Slots, Spot } from "./slots.js" */
/** @typedef {Group & { worth: GroupWorth }} RackMeld */

/** The player's own tiles, as they arranged them. */
export class Rack {
  /** @type {Slots} */
  slots = [];
  /** The tile that came last. @type {Piece | null} */
  fresh = null;
  /** The pieces meant by the move under way, which tells twins apart. @type {Piece[]} */
  leaving = [];
  /** Where the tile that is being drawn was dropped. @type {Spot | null} */
  landing = null;
  /** The server's word on groups, by their tiles. @type {Map<string, GroupWorth | null>} */
  worths = new Map();
  /** Whether the player has moved or sorted any tile since the deal. */
  arranged = false;

  /** Where this turn's played tiles stood, should they be taken back. @type {Map<Piece, number>} */
  #former = new Map();
  /** The rack before the screen was turned, until something changes. @type {{ shape: Shape, slots: Slots } | null} */
  #unturned = null;

  /** @param {Shape} shape */
  constructor(shape) {
    this.shape = shape;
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
    this.#set(packed([...colours.values()], [], this.shape));
  }

  /**
   * Takes up an arrangement made earlier, perhaps on a screen of another shape.
   * @param {(string | null)[]} tiles
   * @param {number} columns
   */
  restore(tiles, columns) {
    const { shape } = this;
    this.shape = { columns, rows: tiles.length / columns };
    this.#set(tiles.map((tile) => (tile ? { tile } : null)));
    this.reshape(shape);
  }

  /** @param {Shape} shape */
  reshape(shape) {
    if (shape.columns === this.shape.columns) return;
    this.#unturned ??= { shape: this.shape, slots: this.slots };
    const { shape: old, slots } = this.#unturned;
    const groups = groupsOf(slots, old.columns).map(({ pieces }) => pieces);
    this.slots = old.columns === shape.columns ? slots : packed(groups, [], shape);
    this.shape = shape;
    this.#former.clear();
  }

  /**
   * Makes the rack hold these tiles, and moves none that stays. Gives the pieces that left and that came.
   * @param {string[]} tiles
   */
  hold(tiles) {
    const missing = [...tiles];
    const left = this.#dearestFirst().filter(({ tile }) => {
      const index = missing.indexOf(tile);
      if (index >= 0) missing.splice(index, 1);
      return index < 0;
    });
    for (const piece of left) this.#former.set(piece, this.slots.indexOf(piece));
    if (left.length) this.#set(this.slots.map((piece) => (piece && left.includes(piece) ? null : piece)));
    return { left, came: missing.map((tile) => this.#receive(tile)) };
  }

  endTurn() {
    this.fresh = null;
    this.#former.clear();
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
    this.#former.clear();
    this.arranged = true;
    this.#set(packed(groups, loose, this.shape));
  }

  /** Of two twins the one that was played leaves, or else the one that is in no meld. */
  #dearestFirst() {
    const melded = this.melds.flatMap(({ pieces }) => pieces);
    /** @param {Piece} piece */
    const rank = (piece) =>
      this.leaving.includes(piece) ? 3 : melded.includes(piece) ? 0 : piece === this.fresh ? 2 : 1;
    return this.pieces.sort((a, b) => rank(a) - rank(b));
  }

  /** @param {string} tile */
  #receive(tile) {
    const back = [...this.#former].find(([piece, slot]) => piece.tile === tile && !this.slots[slot]);
    const melded = this.melds.flatMap(({ pieces }) => pieces);
    const [piece, slot] = back ?? [{ tile }, freeSlot(this.slots, this.shape.columns, melded)];
    this.#former.delete(piece);
    this.#set(moved(this.slots, this.shape.columns, [piece], this.landing ?? { slot, after: false }));
    this.landing = null;
    if (!back) this.fresh = piece;
    return piece;
  }

  /** @param {Slots} slots */
  #set(slots) {
    this.slots = slots;
    this.#unturned = null;
  }
}

/** @param {Piece[]} pieces */
export const tilesOf = (pieces) => pieces.map(({ tile }) => tile);
