import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatNames } from "../lib/names.js";
import { tileElement } from "../lib/tile.js";
import { planMelds, TILE_SHAPE } from "./meld-plan.js";
import { slide } from "./motion.js";
import { can, placeOf, redraw } from "./parts.js";

/** @import { TableState } from "../lib/connection.js" */
/** @import { TableMeld } from "../protocol.js" */
/** @import { Piece } from "./slots.js" */

/** Owners from top to bottom: opposite, left, right, oneself. */
const READING_ORDER = [2, 3, 1, 0];
/** In the table's font size. */
const LARGEST_TILE = 3.2;

/**
 * Whether the server has said that this end of the meld takes the tile, or that it wins an okey there.
 * @type {(meld: TableMeld, end: "low" | "high", tile: string) => boolean}
 */
const takes = (meld, end, tile) => meld[end].includes(tile) || swapsWith(meld, tile);

/** @type {(meld: TableMeld, tile: string) => boolean} */
export const swapsWith = (meld, tile) => meld.swaps.some(([wanted]) => wanted === tile);

/** The middle of the table, where melds are laid. */
export function meldsView() {
  const labels = el("div");
  const lay = el("button", { class: "lay-here", "data-drop": "table", "aria-label": t("table.lay_here") });
  const emblem = el("div", { class: "emblem", "aria-hidden": "true" });
  const node = el("section", { class: "melds", "aria-label": t("table.melds") }, emblem, lay, labels);
  /** @type {HTMLElement[]} */
  const nodes = [];
  /** @type {TableState | null} */
  let shown = null;
  let planned = "";
  /** @type {import("./meld-plan.js").Style | null} */
  let style = null;
  new ResizeObserver(() => shown && place(shown)).observe(node);

  /** @type {(meld: TableMeld, index: number, okey: string) => HTMLElement[]} */
  function contents(meld, index, okey) {
    const tiles = meld.tiles.map((tile, at) =>
      tileElement(tile, { okey, standsFor: { colour: meld.colour, number: meld.numbers[at] } }),
    );
    const spoken = tiles.map((tile) => tile.ariaLabel).join(", ");
    const ends = (meld.kind === "run" ? ["low", "high"] : ["high"]).map((end) =>
      el("button", {
        class: "meld-end",
        "data-drop": "meld",
        "data-meld": index,
        "data-end": end,
        tabindex: -1,
        "aria-label": t(meld.kind === "run" ? `table.add_${end}` : "table.add_to", { meld: spoken }),
      }),
    );
    return [...tiles, ...ends];
  }

  /** @param {TableState} state */
  function place(state) {
    const melds = state.board?.melds ?? [];
    const names = seatNames(state.room.seats);
    const room = { width: node.clientWidth - 8, height: node.clientHeight - 2 };
    const key = JSON.stringify([
      room,
      names,
      state.you?.seat,
      melds.map(({ tiles, owner }) => [tiles.length, owner]),
    ]);
    if (key === planned || room.width <= 0) return;
    planned = key;

    /** @param {number} owner */
    const label = (owner) =>
      el("bdi", { class: "meld-owner", "data-place": placeOf(state, owner) }, names[owner]);
    /** @param {number} owner */
    const arrow = (owner) =>
      el("i", { class: "meld-arrow", "data-place": placeOf(state, owner), title: names[owner] });
    fill(labels, [...names.keys()].map(label));
    const sizes = [...labels.children].map((each) => each.getBoundingClientRect());
    const before = nodes.map((each) => each.style.left && each.getBoundingClientRect());
    const items = melds.map(({ owner, tiles, kind }) => ({
      owner,
      length: tiles.length,
      pair: kind === "pair",
    }));
    /** @param {{ owner: number }} item */
    const rank = ({ owner }) => READING_ORDER.indexOf(placeOf(state, owner));
    const largest = LARGEST_TILE * Number.parseFloat(getComputedStyle(node).fontSize);
    const plan = planMelds(
      [...items].sort((a, b) => rank(a) - rank(b)),
      room,
      sizes,
      largest,
      style,
    );
    style = melds.length ? plan.style : null;

    node.style.setProperty("--tile-width", `${plan.tile}px`);
    node.style.setProperty("--tile-shape", String(TILE_SHAPE));
    /** @type {(target: HTMLElement, at: { x: number, y: number }) => HTMLElement} */
    function put(target, { x, y }) {
      target.style.left = `${x + 4}px`;
      target.style.top = `${y + 2}px`;
      return target;
    }
    fill(
      labels,
      plan.labels.map((at) => put(plan.style.named ? label(at.owner) : arrow(at.owner), at)),
    );
    for (const [item, at] of plan.spots) {
      const index = items.indexOf(item);
      put(nodes[index], at);
      if (before[index]) slide(nodes[index], before[index]);
    }
  }

  /**
   * @param {TableState} state
   * @param {Piece[]} held
   */
  function show(state, held) {
    const { board, room } = state;
    const melds = board?.melds ?? [];
    shown = state;
    for (const gone of nodes.splice(melds.length)) gone.remove();
    emblem.hidden = melds.length > 0;
    lay.hidden = held.length < 2;
    lay.toggleAttribute("data-lit", can(state, "lay_melds") || can(state, "lay_pairs"));
    const tile = held.length === 1 ? held[0].tile : null;

    melds.forEach((meld, index) => {
      nodes[index] ??= node.appendChild(el("div", { class: "meld", role: "group" }));
      nodes[index].dataset.place = String(placeOf(state, meld.owner));
      nodes[index].ariaLabel = seatNames(room.seats)[meld.owner];
      redraw(nodes[index], [meld.tiles, board?.okey], () => contents(meld, index, board?.okey ?? ""));
      for (const button of nodes[index].querySelectorAll("button")) {
        const fits = tile !== null && takes(meld, button.dataset.end === "low" ? "low" : "high", tile);
        button.hidden = tile === null;
        button.toggleAttribute("data-lit", fits && room.settings.aids);
        button.toggleAttribute("data-swap", fits && swapsWith(meld, tile));
        button.tabIndex = can(state, "add") && (fits || !room.settings.aids) ? 0 : -1;
      }
    });
    place(state);
  }

  return {
    node,
    show,
    tilesOf: (/** @type {number} */ index) => [...(nodes[index]?.querySelectorAll(".tile") ?? [])],
  };
}
