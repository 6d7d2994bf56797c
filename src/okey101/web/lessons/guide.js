import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { tileRow } from "../lib/tile.js";
import { redraw } from "../table/parts.js";

/**
 * @typedef {object} Words
 * @property {string} key names them, for whoever reads the page
 * @property {string} text
 * @property {string} [title]
 * @property {"plain" | "wrong" | "done"} tone
 * @property {readonly string[]} [picture]
 * @property {string} [look] a selector for what to ring
 * @property {string} [touch] and one for what to point at
 * @property {HTMLElement} [button]
 * @property {number} share of the lesson that is behind
 */

/**
 * The card that speaks. It takes its room from the felt, so it lies over nothing.
 * @param {HTMLElement} root of the table
 */
export function guideCard(root) {
  const sentence = el("p");
  const pointed = el("span", { class: "unseen" });
  const spoken = el("div", { class: "guide-words", role: "status" }, sentence, pointed);
  const node = el("section", { class: "guide card", "aria-label": t("lesson.guide") }, spoken);
  root.querySelector(".middle")?.append(node);
  /** @type {HTMLElement | undefined} */
  let shownButton;

  /** @type {(how: string, targets: Element[]) => void} */
  function mark(how, targets) {
    for (const old of root.querySelectorAll(`[${how}]`)) old.toggleAttribute(how, targets.includes(old));
    for (const target of targets) target.toggleAttribute(how, true);
  }

  /** @param {Words} words */
  return function show({ key, text, title, tone, picture = [], look, touch, button, share }) {
    Object.assign(node.dataset, { says: key, tone });
    node.style.setProperty("--share", String(share));
    redraw(sentence, [title, text, picture], () => [
      title && el("b", {}, `${title} `),
      text,
      " ",
      picture.length > 0 && tileRow(picture),
    ]);
    const target = touch ? root.querySelector(touch) : null;
    mark("data-look", look ? [...root.querySelectorAll(look)] : []);
    mark("data-touch", target ? [target] : []);
    const name = target?.ariaLabel ?? target?.textContent;
    redraw(pointed, name, () => name && t("lesson.pointed", { name }));

    if (button === shownButton) return;
    const focused = root.querySelector(":focus-visible");
    const movesFocus = focused && (focused === shownButton || button?.matches(".primary"));
    shownButton?.remove();
    shownButton = button && node.appendChild(button);
    // The keyboard goes on to what is wanted next.
    const wanted = target ?? button;
    if (movesFocus && wanted instanceof HTMLElement) wanted.focus();
  };
}
