import { el, fill } from "../lib/dom.js";
import { isTap } from "../lib/taps.js";
import { copiesOf, hover } from "./motion.js";

/**
 * What a press has picked up.
 * @typedef {object} Load
 * @property {Element[]} tiles side by side, the leftmost first
 * @property {(target: HTMLElement) => boolean} accepts
 * @property {(target: HTMLElement | null, after: boolean, from: DOMRect[]) => Promise<unknown>} drop
 */

/** @typedef {{ node: HTMLElement, box: DOMRect, reach: number, isDiscard: boolean, taken: boolean }} Target */

const LANDING_PX = 100;
const SLOP_PX = 6;
const HOLD_MS = 500;
/** How far from a target a tile may be let go, in tile widths. */
const REACH = { lit: 0.7, slot: 0.5 };

/**
 * Dragging, the same for mouse, pen and finger. Boxes are measured when the table changes, never per frame.
 * @param {HTMLElement} root
 * @param {{ grabs(pressed: Element): boolean, lift(pressed: Element): Load | null, held(pressed: Element): boolean }} hands
 *   `held` is told of a long press, and says whether it did something
 */
export function dragging(root, hands) {
  /** @type {{ id: number, x: number, y: number, pressed: Element, timer: number } | null} */
  let press = null;
  /** @type {{ load: Load, ghost: HTMLElement, home: DOMRect, dx: number, dy: number } | null} */
  let drag = null;
  /** @type {Target[] | null} */
  let targets = null;
  /** @type {HTMLElement | null} */
  let over = null;
  let after = false;
  let spent = false;
  const landing = document.body.appendChild(el("div", { class: "landing" }));

  root.addEventListener("pointerdown", (event) => {
    const pressed = /** @type {Element} */ (event.target);
    if (press || event.button) return;
    spent = false;
    if (!hands.grabs(pressed)) return;
    const timer = setTimeout(() => {
      spent = hands.held(pressed);
    }, HOLD_MS);
    press = { id: event.pointerId, x: event.clientX, y: event.clientY, pressed, timer };
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.id) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!drag && Math.hypot(dx, dy) > SLOP_PX) begin(press);
    if (!drag) return;
    drag.ghost.style.transform = `translate(${dx}px, ${dy}px)`;
    aim(Object.assign(drag, { dx, dy }));
  });

  // Left alone, a flick starts a fling, even with nothing to scroll, and the next tap only stops it.
  root.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });
  addEventListener("pointerup", (event) => event.pointerId === press?.id && end(true));
  addEventListener("pointercancel", (event) => event.pointerId === press?.id && end(false));
  addEventListener("blur", () => end(false));
  root.addEventListener("contextmenu", (event) => press && event.preventDefault());
  // A drag ends with a click too, which must do nothing.
  root.addEventListener("click", (event) => spent && isTap(event) && event.stopImmediatePropagation(), true);

  /** @param {NonNullable<typeof press>} from */
  function begin({ id, pressed, timer }) {
    clearTimeout(timer);
    const load = hands.lift(pressed);
    if (!load) return end(false);
    const home = load.tiles[0].getBoundingClientRect();
    drag = { load, home, ghost: hover(load.tiles, home), dx: 0, dy: 0 };
    drag.ghost.classList.add("dragged");
    for (const tile of load.tiles) tile.classList.add("lifted");
    root.setPointerCapture(id);
    spent = true;
    targets = null;
  }

  /** @param {NonNullable<typeof drag>} current */
  function aim({ load, home, dx, dy }) {
    targets ??= [
      .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-drop]:not([hidden])")),
    ]
      .filter(load.accepts)
      .map((node) => {
        const reach = node.hasAttribute("data-lit")
          ? REACH.lit
          : node.dataset.drop === "slot"
            ? REACH.slot
            : 0;
        return {
          node,
          box: node.getBoundingClientRect(),
          reach: reach * home.width,
          isDiscard: node.dataset.drop === "discard",
          taken: node.matches(".slot:has(.tile:not(.lifted))"),
        };
      });
    const [x, y] = [home.x + (home.width * load.tiles.length) / 2 + dx, home.y + home.height / 2 + dy];
    let [nearest, least] = [/** @type {Target | null} */ (null), Number.POSITIVE_INFINITY];
    for (const target of targets) {
      const { box, reach } = target;
      const distance = Math.hypot(
        Math.max(box.left - x, 0, x - box.right),
        Math.max(box.top - y, 0, y - box.bottom),
      );
      // A place that takes the tile wins over one that is merely under it.
      // A discard cannot be undone, so the pile gives way to any other place in reach.
      const rank = reach ? distance + (target.isDiscard ? home.width : 0) : 2 * home.width;
      if (distance <= reach && rank < least) [nearest, least] = [target, rank];
    }
    after = nearest !== null && x > nearest.box.x + nearest.box.width / 2;
    mark(nearest);
  }

  /** @param {Target | null} target */
  function mark(target) {
    over = target?.node ?? null;
    let transform = "";
    if (target?.reach) {
      const { box, taken } = target;
      // Beside a tile it is a bar on the side where the dragged one would go, tall enough to show behind it.
      const { x, y, width, height } = taken
        ? new DOMRect(
            box.x + box.width * (Number(after) - 0.12),
            box.y - 10,
            box.width * 0.24,
            box.height + 20,
          )
        : box;
      transform = `translate(${x}px, ${y}px) scale(${width / LANDING_PX}, ${height / LANDING_PX})`;
    }
    landing.style.transform = transform;
  }

  /** @param {boolean} dropped */
  async function end(dropped) {
    const [ended, target] = [drag, dropped ? over : null];
    clearTimeout(press?.timer);
    press = drag = null;
    mark(null);
    if (!ended) return;
    // The tiles wait where they were let go until the server has answered.
    await ended.load.drop(
      target,
      after,
      [...ended.ghost.children].map((tile) => tile.getBoundingClientRect()),
    );
    ended.ghost.remove();
    for (const tile of ended.load.tiles) tile.classList.remove("lifted");
  }

  return {
    cancel: () => end(false),
    /** The table has changed under the drag, if there is one. */
    redrawn() {
      targets = null;
      if (drag?.load.tiles.some((tile) => !tile.isConnected)) end(false);
      if (!drag) return;
      fill(drag.ghost, copiesOf(drag.load.tiles));
      aim(drag);
    },
  };
}
