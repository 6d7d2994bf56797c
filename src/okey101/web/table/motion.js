import { el } from "../lib/dom.js";

export const FLIGHT_MS = 340;
const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
export const isStill = () => reduced.matches || document.hidden;

/** @type {(from: DOMRect, to: DOMRect) => string} */
const offset = (from, to) =>
  `translate(${from.x + from.width / 2 - to.x - to.width / 2}px, ${from.y + from.height / 2 - to.y - to.height / 2}px)`;

/**
 * Lets a node that has been moved glide there from where it was.
 * @param {Element} node
 * @param {DOMRect} from
 * @param {number} [duration]
 */
export function slide(node, from, duration = 180) {
  if (isStill()) return;
  // Later, so that this update's flights are aimed at where things come to rest.
  queueMicrotask(() => {
    for (const earlier of node.getAnimations()) if (earlier.id === "slide") earlier.cancel();
    const to = node.getBoundingClientRect();
    const transform = [`${offset(from, to)} scale(${from.height / to.height})`, "none"];
    if (to.height) node.animate({ transform }, { id: "slide", duration, easing: EASING });
  });
}

/** @param {Element[]} tiles */
export function copiesOf(tiles) {
  return tiles.map((tile) => {
    const copy = /** @type {HTMLElement} */ (tile.cloneNode(true));
    copy.classList.remove("lifted", "fresh");
    delete copy.dataset.tile;
    return copy;
  });
}

/**
 * Copies of tiles in a box above the table, exactly over `rect`.
 * @param {Element[]} tiles
 * @param {DOMRect} rect of the first tile
 */
export function hover(tiles, rect) {
  const node = el("div", { class: "hovering", "aria-hidden": "true" }, copiesOf(tiles));
  node.style.translate = `${rect.x}px ${rect.y}px`;
  node.style.setProperty("--tile-width", `${rect.width}px`);
  node.style.setProperty("--tile-shape", String(rect.height / rect.width));
  document.body.append(node);
  return node;
}

/**
 * Flies a tile in from `from`. It is already in its place, and is hidden there until it lands.
 * @param {Element | null | undefined} tile
 * @param {DOMRect | undefined} from a tile's box, or a player's
 * @param {number} [delay]
 */
export function flyIn(tile, from, delay = 0) {
  if (!tile || !from || isStill()) return;
  const to = tile.getBoundingClientRect();
  const scale = Math.min(1.6, Math.min(from.width, from.height) / to.width);
  tile.animate({ opacity: [0, 0] }, FLIGHT_MS + delay);
  fly(hover([tile], to), { transform: [`${offset(from, to)} scale(${scale})`, "none"] }, delay);
}

/**
 * Flies a tile from a box on the table to a player, whose rack is not shown.
 * @param {Element} tile
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} [delay]
 */
export function flyOut(tile, from, to, delay = 0) {
  if (isStill()) return;
  fly(hover([tile], from), { transform: ["none", offset(to, from)], opacity: [1, 1, 1, 0] }, delay);
}

/** @type {(node: HTMLElement, frames: PropertyIndexedKeyframes, delay: number) => void} */
function fly(node, frames, delay) {
  node.animate(frames, { duration: FLIGHT_MS, delay, easing: EASING, fill: "both" }).onfinish = () =>
    node.remove();
}
