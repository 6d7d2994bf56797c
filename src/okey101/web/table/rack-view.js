import { el, fill } from "../lib/dom.js";
import { t, tileName } from "../lib/i18n.js";
import { tileElement } from "../lib/tile.js";
import { takes } from "./melds.js";
import { slide } from "./motion.js";
import { can, isOwnTurn, redraw } from "./parts.js";

/** @import { TableState } from "../lib/connection.js" */
/** @import { Rack, RackMeld } from "./rack.js" */
/** @import { Piece } from "./slots.js" */

/**
 * Draws the rack. Each slot is a button, of which one at a time is a tab stop.
 * @param {Rack} rack
 */
export function rackView(rack) {
  const labels = el("div", { class: "worths" });
  const node = el("div", {
    class: "rack",
    "data-rack": true,
    role: "group",
    "aria-label": t("table.rack"),
    "aria-describedby": "rack-keys",
    onkeydown: moveFocus,
  });
  const keys = el("p", { id: "rack-keys", hidden: true }, t("table.help_keys"));
  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  /** @type {WeakMap<Piece, HTMLElement>} */
  const tiles = new WeakMap();

  function build() {
    buttons = rack.slots.map((_, slot) =>
      el("button", {
        class: "slot",
        "data-slot": slot,
        "data-drop": "slot",
        tabindex: slot ? -1 : 0,
        onfocus: () => setTabStop(slot),
      }),
    );
    fill(node, buttons, labels, keys);
  }

  /** @param {number} slot */
  function setTabStop(slot) {
    for (const [each, button] of buttons.entries()) button.tabIndex = each === slot ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  function moveFocus(event) {
    const { columns } = rack.shape;
    const slot = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const column = slot % columns;
    const step = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      Home: -column,
      End: columns - 1 - column,
    }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    buttons[(slot + step + buttons.length) % buttons.length].focus();
  }

  /** @param {RackMeld} meld */
  function label({ start, pieces, worth }) {
    const text = worth.meld.pair ? t("table.pair") : worth.value;
    const node = el("div", { class: "worth", "data-grab": start, "aria-hidden": "true" }, el("b", {}, text));
    node.style.setProperty("--row", String(Math.floor(start / rack.shape.columns)));
    node.style.setProperty("--column", String(start % rack.shape.columns));
    node.style.setProperty("--length", String(pieces.length));
    return node;
  }

  /**
   * @param {TableState} state
   * @param {Piece[]} held
   */
  function show(state, held) {
    const { board, you, room } = state;
    const melds = room.settings.aids && room.status === "playing" ? rack.melds : [];
    const isRebuilt = buttons.length !== rack.slots.length;
    const shifted = rack.slots.flatMap((piece, slot) => {
      const tile = piece && tiles.get(piece);
      return tile?.isConnected && (isRebuilt || tile.parentNode !== buttons[slot])
        ? [{ tile, from: tile.getBoundingClientRect() }]
        : [];
    });
    if (isRebuilt) build();

    rack.slots.forEach((piece, slot) => {
      const button = buttons[slot];
      if (!piece) {
        if (button.firstChild) fill(button);
        button.ariaLabel = t("table.empty_slot", { slot: slot + 1 });
        button.ariaPressed = null;
        return;
      }
      const tile = tiles.get(piece) ?? tileElement(piece.tile, { okey: board?.okey });
      if (!tiles.has(piece)) {
        tile.dataset.tile = piece.tile;
        tile.classList.add("in-hand");
      }
      tiles.set(piece, tile);
      if (button.firstChild !== tile) fill(button, tile);
      const fined = room.status === "playing" && Boolean(you?.fined.includes(piece.tile));
      const worth = melds.find(({ start }) => start === slot)?.worth;
      const chance = fined && isChance(state, piece.tile);
      tile.classList.toggle("fined", fined);
      tile.classList.toggle("chance", chance);
      tile.classList.toggle("fresh", piece === rack.fresh);
      button.ariaPressed = String(held.includes(piece));
      button.ariaLabel = [
        tile.ariaLabel ?? tileName(piece.tile),
        fined && t(chance ? "table.chance_mark" : "table.fined_mark"),
        worth && (worth.meld.pair ? t("table.pair") : t("table.meld_worth", { value: worth.value })),
      ]
        .filter(Boolean)
        .join(", ");
    });
    redraw(labels, [rack.shape, melds], () => melds.map(label));
    for (const { tile, from } of shifted) slide(tile, from);
  }

  return { node, show, tileOf: (/** @type {Piece} */ piece) => tiles.get(piece) };
}

/**
 * Whether the player can add this tile to a meld: now, or as soon as they have drawn.
 * @type {(state: TableState, tile: string) => boolean}
 */
function isChance(state, tile) {
  const { board, you } = state;
  if (!you || !board?.openings[you.seat]) return false;
  const mayAdd = can(state, "add") || can(state, "draw") || !isOwnTurn(state);
  return mayAdd && board.melds.some((meld) => takes(meld, tile));
}
