import { el, fill } from "../lib/dom.js";
import { choice } from "../lib/fields.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { allOptions, nearestPreset, rulesPicker } from "../lib/rules-picker.js";
import { openDialog } from "../lib/ui.js";

/** @import { Rules, Site } from "../protocol.js" */

/** What players ask first at a strange table. */
const FIRST_ASKED = ["wrap", "indicator_bonus"];

/**
 * The presets side by side, each with what sets it apart, and the player's house rules if they have any.
 * @param {Site} site
 * @param {(rules: Rules) => void} onPick is to call `show`
 */
export function rulesChoice(site, onPick) {
  /** @type {Rules} */
  let shown = {};
  /** @type {Rules | null} Kept while a preset is chosen, so that a stray tap does not lose them. */
  let houseRules = recall("house-rules", null);
  const customGist = el("span");
  const names = [...Object.keys(site.presets), "custom"];
  const field = choice(
    t("start.quick_rules"),
    names.map((name) => [
      name,
      name === "custom"
        ? card(t("options.custom"), customGist)
        : card(t(`options.preset_${name}`), presetGist(site, name)),
    ]),
    (name) => {
      remember("house-rules", houseRules);
      onPick(site.presets[name] ?? houseRules);
    },
  );
  const custom = /** @type {HTMLElement} */ (customGist.closest("label"));
  const more = el("span");
  const change = el(
    "button",
    { class: "quiet", "data-action": "change-rules", onclick: () => openPicker(site, shown, onPick) },
    more,
    el("u", {}, t("start.change_rules")),
  );

  /** @param {Rules} rules */
  function show(rules) {
    shown = rules;
    const { preset, changed } = nearestPreset(site, rules);
    if (changed.length) houseRules = rules;
    custom.hidden = !houseRules;
    fill(customGist, houseRules && gist(site, houseRules));
    field.show(changed.length ? "custom" : preset);
    fill(more, changed.length ? differences(site, rules) : t(`start.also_${preset}`));
  }

  return { node: el("div", { class: "rules-choice" }, field.node, change), show };
}

/**
 * @param {string} name
 * @param {import("../lib/dom.js").Child} words
 */
const card = (name, words) => el("span", {}, el("b", {}, name), " ", el("small", {}, words));

/**
 * "12-13-1 yok, gösterge yok".
 * @param {Site} site
 * @param {Rules} rules
 */
function gist(site, rules) {
  const options = allOptions(site, rules);
  return FIRST_ASKED.map((name) => t(`start.${name}_${options[name]}`)).join(",\n");
}

/**
 * @param {Site} site
 * @param {string} name
 */
function presetGist(site, name) {
  return site.presets[name].rising_opening ? t("start.rising") : gist(site, site.presets[name]);
}

/**
 * @param {Site} site
 * @param {Rules} rules
 */
function differences(site, rules) {
  const { preset, changed } = nearestPreset(site, rules);
  const options = allOptions(site, rules);
  const sentences = changed.map((name) => t(`options.${name}_${options[name]}`));
  return [t(`options.preset_${preset}`) + t("options.except"), ...sentences].join(" ");
}

/**
 * Every rule with its switch. A change holds at once, however the dialog is closed.
 * @param {Site} site
 * @param {Rules} rules
 * @param {(rules: Rules) => void} onPick
 */
function openPicker(site, rules, onPick) {
  const picker = rulesPicker(site, rules, onPick);
  picker.querySelector("details")?.toggleAttribute("open");
  const dialog = openDialog(t("start.quick_rules"), picker);
  const done = { class: "primary", "data-action": "done", onclick: () => dialog.close() };
  dialog.append(el("footer", {}, el("button", done, t("start.rules_done"))));
}
