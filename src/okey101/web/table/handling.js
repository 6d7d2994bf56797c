import { t } from "../lib/i18n.js";
import { isTap, onlyOnce } from "../lib/taps.js";
import { dragging } from "./drag.js";
import { slide } from "./motion.js";
import { sound } from "./sound.js";

/** @import { Load } from "./drag.js" */
/** @import { playerMoves } from "./moves.js" */
/** @import { Rack } from "./rack.js" */
/** @import { Piece } from "./slots.js" */
/**
 * @typedef {object} Parts
 * @property {Rack} rack
 * @property {ReturnType<typeof playerMoves>} moves
 * @property {(piece: Piece) => HTMLElement | undefined} tileOf
 * @property {{ [action: string]: (button: HTMLElement) => unknown }} actions what a tap on `data-action` does
 * @property {() => void} changed
 */

/** @type {(node: EventTarget | null, selector: string) => HTMLElement | null} */
const closest = (node, selector) => /** @type {Element} */ (node).closest(selector);

/**
 * Picking tiles up and putting them down. A drag, two taps and two presses of Enter all end in `put`.
 * @param {HTMLElement} root
 * @param {Parts} parts
 */
export function handling(root, { rack, moves, tileOf, actions, changed }) {
  /** @type {Piece[]} */
  let held = [];
  /** Where the dragged tiles were let go, until their move is answered. @type {DOMRect[]} */
  let released = [];
  /** @type {Piece[]} */
  let carried = [];

  /** @param {Piece[]} pieces */
  function hold(pieces) {
    held = pieces;
    changed();
  }

  /** @param {Piece} piece */
  const groupOf = (piece) => rack.groups.find(({ pieces }) => pieces.includes(piece))?.pieces ?? [];

  /** The tile in a slot, or the whole meld under a worth. @param {Element} pressed */
  function piecesAt(pressed) {
    const { slot, grab } = closest(pressed, "[data-slot], [data-grab]")?.dataset ?? {};
    const piece = rack.slots[Number(slot ?? grab)];
    return !piece ? [] : grab ? groupOf(piece) : [piece];
  }

  /** @type {(pieces: Piece[], target: HTMLElement, after: boolean, lead?: number) => Promise<unknown> | void} */
  function put(pieces, target, after, lead = 0) {
    const { drop, slot, meld, end } = target.dataset;
    if (drop === "slot") {
      rack.move(pieces, { slot: Number(slot) - Math.min(lead, Number(slot) % rack.shape.columns), after });
      sound("tile");
    }
    hold([]);
    if (drop === "slot") return;
    if (drop === "table") return moves.lay(pieces);
    if (pieces.length > 1) return moves.refuse(t("table.one_at_a_time"));
    if (drop === "discard") return moves.discard(pieces[0]);
    if (drop === "return") return moves.giveBack(pieces[0]);
    return moves.add(pieces[0], Number(meld), end === "low" ? "low" : "high");
  }

  /** A tap picks a tile up, a second one its whole group, and a third puts them down again. @param {Element} pressed */
  function tapRack(pressed) {
    const pieces = piecesAt(pressed);
    const slot = closest(pressed, "[data-slot]");
    if (held.includes(pieces[0])) {
      const group = groupOf(pieces[0]);
      const isMeld = rack.melds.some((meld) => meld.pieces.includes(pieces[0]));
      return hold(held.length === 1 && isMeld ? group : []);
    }
    if (!held.length || !slot) return hold(pieces);
    // The held tile takes the tapped one's place, also when it comes from the left within the same group.
    const after =
      groupOf(held[0]).includes(pieces[0]) && rack.slots.indexOf(held[0]) < Number(slot.dataset.slot);
    put(held, slot, after);
  }

  root.addEventListener("click", (event) => {
    if (closest(event.target, "[data-slot], [data-grab]"))
      return tapRack(/** @type {Element} */ (event.target));
    const [target, button] = [closest(event.target, "[data-drop]"), closest(event.target, "[data-action]")];
    const action = button && actions[button.dataset.action ?? ""];
    if (target || action) onlyOnce(event);
    if (held.length && target && (target.dataset.drop !== "return" || target.dataset.action === "return")) {
      put(held, target, false);
      // The next thing to do is on the rack.
      if (!isTap(event)) focusRack();
      return;
    }
    if (held.length) hold([]);
    if (action) action(button);
  });

  root.addEventListener("keydown", (event) => {
    if (event.repeat && ["Enter", "Delete", "Backspace"].includes(event.key)) return event.preventDefault();
    if (event.key === "Escape") {
      drag.cancel();
      hold([]);
    }
    if (event.key !== "Delete" && event.key !== "Backspace") return;
    const pieces = held.length ? held : piecesAt(/** @type {Element} */ (event.target));
    if (pieces.length > 1) moves.refuse(t("table.one_at_a_time"));
    else if (pieces.length) {
      hold([]);
      moves.discard(pieces[0]);
    }
  });

  const focusRack = () =>
    /** @type {HTMLElement | null} */ (root.querySelector('.slot[tabindex="0"]'))?.focus();
  /** @type {HTMLElement | null} */
  let focused = null;
  root.addEventListener("focusin", ({ target }) => {
    focused = /** @type {HTMLElement} */ (target);
  });

  /** When the button that had the focus has gone, the rack gets it. */
  function keepFocus() {
    const hasGone = focused && (!focused.isConnected || focused.closest("[hidden]"));
    if (hasGone && [focused, document.body].some((node) => node === document.activeElement)) focusRack();
  }

  /** @type {(pieces: Piece[]) => Load} */
  function fromRack(pieces) {
    const tiles = pieces.flatMap((piece) => tileOf(piece) ?? []);
    return {
      tiles,
      accepts: ({ dataset }) => dataset.drop !== "return" || dataset.action === "return",
      async drop(target, after, from) {
        [carried, released] = [pieces, from];
        // A meld is aimed by its middle, and this many of its tiles lie to the left of that.
        const lead = Math.floor((pieces.length - Number(after)) / 2);
        await (target ? put(pieces, target, after, lead) : hold([]));
        [carried, released] = [[], []];
        for (const [index, tile] of tiles.entries()) if (tile.isConnected) slide(tile, from[index]);
      },
    };
  }

  /** @type {(source: HTMLElement, tile: Element) => Load} */
  function fromTable(source, tile) {
    const move = source.dataset.action === "draw" ? moves.draw : moves.take;
    return {
      tiles: [tile],
      accepts: ({ dataset }) => dataset.drop === "slot",
      async drop(target, after, from) {
        released = from;
        if (target) await move({ slot: Number(target.dataset.slot), after });
        released = [];
      },
    };
  }

  /** @param {Element} pressed */
  const sourceAt = (pressed) => closest(pressed, '[data-lit]:is([data-action="draw"], [data-action="take"])');

  const drag = dragging(root, {
    grabs: (pressed) => piecesAt(pressed).length > 0 || sourceAt(pressed) !== null,
    held(pressed) {
      const [piece] = piecesAt(pressed);
      const meld = rack.melds.find(({ pieces }) => pieces.includes(piece));
      if (meld) hold(meld.pieces);
      return Boolean(meld);
    },
    lift(pressed) {
      const source = sourceAt(pressed);
      const top = source && [...source.querySelectorAll(".tile")].pop();
      const pieces = piecesAt(pressed);
      if (!held.includes(pieces[0]) || pieces.length > 1) hold(pieces);
      return top ? fromTable(source, top) : held.length ? fromRack(held) : null;
    },
  });

  return {
    /** What is picked up and still on the rack. */
    get held() {
      if (held.some((piece) => !rack.slots.includes(piece))) held = [];
      return held;
    },
    /**
     * Where a piece, or without one the tile from the stock or a pile, was let go.
     * @param {Piece} [piece]
     * @returns {DOMRect | undefined}
     */
    releasedAt: (piece) =>
      piece ? released[carried.indexOf(piece)] : carried.length ? undefined : released[0],
    /** To be called when the table has been drawn again. */
    redrawn() {
      drag.redrawn();
      keepFocus();
    },
  };
}
