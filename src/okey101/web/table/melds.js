import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatNames } from "../lib/names.js";
import { meldRow } from "../lib/tile.js";
import { planMelds, TILE_SHAPE } from "./meld-plan.js";
import { slide } from "./motion.js";
import { can, placeOf, redraw, seatAt } from "./parts.js";
import { largeTiles } from "./preferences.js";

/** @import { TableState } from "../lib/connection.js" */
/** @import { TableMeld } from "../protocol.js" */
/** @import { Piece } from "./slots.js" */

/** In the table's font size. */
const LARGEST_TILE = { normal: 3.2, large: 4.2 };
const LABEL = { width: 6, height: 1.25 };

/**
 * Whether the server has said that the meld takes the tile, at this end if one is given, or gives an okey for it.
 * @type {(meld: TableMeld, tile: string, end?: "low" | "high") => boolean}
 */
export const takes = (meld, tile, end) =>
  (end ? meld[end] : [...meld.low, ...meld.high]).includes(tile) || swapsWith(meld, tile);

/** @type {(meld: TableMeld, tile: string) => boolean} */
export const swapsWith = (meld, tile) => meld.swaps.some(([wanted]) => wanted === tile);

/** The middle of the table, where melds are laid. */
export function meldsView() {
  const zones = el("div");
  const lay = el("button", { class: "lay-here", "data-drop": "table", "aria-label": t("table.lay_here") });
  const emblem = el("div", { class: "emblem", "aria-hidden": "true" });
  const node = el("section", { class: "melds", "aria-label": t("table.melds") }, emblem, zones, lay);
  /** @type {HTMLElement[]} */
  const nodes = [];
  /** @type {TableState | null} */
  let shown = null;
  let planned = "";
  /** @type {import("./meld-plan.js").Pattern | null} */
  let pattern = null;
  new ResizeObserver(() => shown && place(shown)).observe(node);

  /** @type {(meld: TableMeld, index: number, okey: string) => Element[]} */
  function contents(meld, index, okey) {
    const tiles = [...meldRow(meld, okey).children];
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
    const items = (state.board?.melds ?? []).map(({ owner, tiles }) => ({
      place: placeOf(state, owner),
      length: tiles.length,
    }));
    const names = seatNames(state.room.seats);
    const room = { width: node.clientWidth, height: node.clientHeight };
    const em = Number.parseFloat(getComputedStyle(node).fontSize);
    const largest = em * LARGEST_TILE[largeTiles.on ? "large" : "normal"];
    const key = JSON.stringify([room, names, items, largest]);
    if (key === planned || room.width <= 0) return;
    planned = key;

    const before = nodes.map((each) => each.style.left && each.getBoundingClientRect());
    const label = { width: em * LABEL.width, height: em * LABEL.height };
    const plan = planMelds(items, room, label, largest, pattern);
    pattern = items.length ? plan.pattern : null;
    node.style.setProperty("--tile-width", `${plan.tile}px`);
    node.style.setProperty("--tile-shape", String(TILE_SHAPE));
    fill(
      zones,
      plan.zones.map(({ place, x, y, width, height }) => {
        const name = el("bdi", { class: "meld-owner" }, names[seatAt(state, place)]);
        const zone = el("div", { class: "zone", "data-place": place, "aria-hidden": "true" }, name);
        return put(zone, { left: x, top: y, width, height });
      }),
    );
    for (const [item, { x, y }] of plan.spots) {
      const index = items.indexOf(item);
      put(nodes[index], { left: x, top: y });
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
    // The last tile is for the discard.
    const tile = held.length === 1 && state.you?.rack.length !== 1 ? held[0].tile : null;

    melds.forEach((meld, index) => {
      nodes[index] ??= node.appendChild(el("div", { class: "meld", role: "group" }));
      nodes[index].dataset.place = String(placeOf(state, meld.owner));
      nodes[index].ariaLabel = seatNames(room.seats)[meld.owner];
      redraw(nodes[index], [meld.tiles, board?.okey], () => contents(meld, index, board?.okey ?? ""));
      for (const button of nodes[index].querySelectorAll("button")) {
        const fits = tile !== null && takes(meld, tile, button.dataset.end === "low" ? "low" : "high");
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

/** @type {(node: HTMLElement, pixels: { [property: string]: number }) => HTMLElement} */
function put(node, pixels) {
  for (const [property, length] of Object.entries(pixels)) node.style.setProperty(property, `${length}px`);
  return node;
}
