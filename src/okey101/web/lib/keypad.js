import { el } from "./dom.js";
import { t } from "./i18n.js";
import { tileElement } from "./tile.js";

export const NUMBERS = Array.from({ length: 13 }, (_, index) => index + 1);

/** @typedef {{ key: string, face: HTMLElement }} Key */

/**
 * A tile of no colour, for where only its number counts.
 * @param {number} number
 * @returns {Key}
 */
export function numberKey(number) {
  return { key: String(number), face: el("span", { class: "tile" }, el("b", {}, number)) };
}

/** @returns {Key} */
export function okeyKey() {
  const face = el("span", { class: "tile okey" }, el("small", {}, t("common.okey")));
  return { key: "okey", face };
}

/**
 * @param {string} tile
 * @param {string | null} okey
 * @returns {Key}
 */
export function tileKey(tile, okey) {
  return { key: tile, face: tileElement(tile, { okey }) };
}

/**
 * Tiles to tap, in two rows of seven or, where there is room, in one.
 * @param {string} label
 * @param {Key[]} keys
 * @param {(key: string) => void} onPick
 */
export function keypad(label, keys, onPick) {
  return el(
    "div",
    { class: "keypad", role: "group", "aria-label": label },
    keys.map(({ key, face }) =>
      el("button", { type: "button", "data-key": key, onclick: () => onPick(key) }, face),
    ),
  );
}
