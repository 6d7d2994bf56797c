import { el, fill } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Like `fill`, for what is redrawn under a finger or the keyboard: children that would look the same stay,
 * and the focus goes back to the control with the same `data-*` attributes. A listener may therefore
 * outlive its drawing, and must depend on nothing that the markup does not show.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function refresh(parent, ...children) {
  const fresh = [...el("div", {}, ...children).childNodes];
  const old = parent.childNodes;
  if (fresh.length === old.length && fresh.every((node, index) => node.isEqualNode(old[index]))) return;
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && parent.contains(focused) && JSON.stringify(focused.dataset);
  fill(parent, fresh);
  const twin = [...parent.querySelectorAll("button")].find((each) => JSON.stringify(each.dataset) === key);
  twin?.focus({ preventScroll: true });
}
