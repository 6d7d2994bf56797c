import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";

/** The name last given in this browser, or the word for a player. */
export function ownName() {
  return recall("name", "").trim() || t("room.player");
}

/**
 * The labelled box for one's name, which the browser remembers.
 * @param {string} [name]
 */
export function nameField(name = recall("name", "")) {
  const input = el("input", { name: "name", value: name, maxlength: 20, autocomplete: "nickname" });
  input.addEventListener("input", () => remember("name", input.value));
  return { input, node: el("label", { class: "field" }, el("b", {}, t("room.your_name")), input) };
}
