import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { keypad, NUMBERS, numberKey, okeyKey } from "../lib/keypad.js";
import { recall, remember } from "../lib/memory.js";
import { icon } from "../lib/ui.js";
import { isOkey, wordsOf } from "./drafts.js";

const DIGITS = [..."1234567890+"];

/**
 * The keys for what is left on a rack: tiles to tap one by one, or digits for a total.
 * @param {(edit: (left: string) => string) => void} retype
 */
export function rackKeys(retype) {
  let byTotal = recall("pad-by-total", false);
  const node = el("fieldset", { class: "rack-keys" });
  const mode = el("button", { type: "button", "data-action": "switch-keys", onclick: switchKeys });
  const rubOut = el(
    "button",
    { type: "button", "data-action": "rub-out", onclick: () => retype(lessLast) },
    icon("back"),
    t("pad.rub_out"),
  );

  /** @param {string} key */
  function press(key) {
    retype((left) => {
      const words = wordsOf(left);
      if (key === "+") return [...words, ""].join(" + ");
      return byTotal && !isOkey(key) && /\d$/.test(left) ? left + key : [...words, key].join(" + ");
    });
  }

  /** @param {string} left */
  function lessLast(left) {
    if (byTotal && /\d\d$/.test(left)) return left.slice(0, -1);
    const words = wordsOf(left);
    return (/\+\s*$/.test(left) ? words : words.slice(0, -1)).join(" + ");
  }

  function switchKeys() {
    byTotal = !byTotal;
    remember("pad-by-total", byTotal);
    draw();
  }

  function draw() {
    const digits = DIGITS.map((key) => ({ key, face: el("span", { class: "digit" }, key) }));
    const keys = [...(byTotal ? digits : NUMBERS.map(numberKey)), okeyKey()];
    fill(node, keypad(t(byTotal ? "pad.digits" : "pad.keypad"), keys, press));
    node.classList.toggle("by-total", byTotal);
    mode.textContent = t(byTotal ? "pad.keys_tiles" : "pad.keys_total");
  }

  draw();
  return { node, mode, rubOut };
}
