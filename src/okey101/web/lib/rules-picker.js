import { el } from "./dom.js";
import { choice, toggle } from "./fields.js";
import { loadMessages, t } from "./i18n.js";
import { loadStyles } from "./styles.js";

/** @import { Rules, Site } from "../protocol.js" */
/** @typedef {Site["options"]} Options */

await Promise.all([loadMessages("options"), loadStyles("/static/lib/rules-picker.css")]);

export const RISING = ["off", "all", "opponents"];

/**
 * Every option with its value: `rules` lists only those that differ from the default.
 * @param {Site} site
 * @param {Rules} rules
 * @returns {Options}
 */
export function allOptions(site, rules) {
  return { ...site.options, ...rules };
}

/**
 * The reverse: only the options that differ from the default.
 * @param {Site} site
 * @param {Options} options
 * @returns {Rules}
 */
export function changedOptions(site, options) {
  return Object.fromEntries(Object.entries(options).filter(([name, is]) => is !== site.options[name]));
}

/**
 * The preset nearest to these rules, and the options in which they differ from it.
 * @param {Site} site
 * @param {Rules} rules
 */
export function nearestPreset(site, rules) {
  const options = allOptions(site, rules);
  const distances = Object.entries(site.presets).map(([preset, its]) => {
    const theirs = allOptions(site, its);
    return { preset, changed: Object.keys(theirs).filter((name) => theirs[name] !== options[name]) };
  });
  return distances.sort((a, b) => a.changed.length - b.changed.length)[0];
}

/**
 * A preset's name, or the words for house rules.
 * @param {Site} site
 * @param {Rules} rules
 */
export function rulesName(site, rules) {
  const { preset, changed } = nearestPreset(site, rules);
  return changed.length ? t("options.custom") : t(`options.preset_${preset}`);
}

/**
 * @param {Site} site
 * @param {Rules} rules
 */
function rulesSentence(site, rules) {
  const { preset, changed } = nearestPreset(site, rules);
  if (!changed.length) return t(`options.preset_${preset}_about`);
  return t("options.custom_about", {
    preset: t(`options.preset_${preset}`),
    changed: changed.map((name) => t(`options.${name}`)),
  });
}

/**
 * A preset and the single options. `onChange` gets the options that differ from the default.
 * @param {Site} site
 * @param {Rules} rules
 * @param {(rules: Rules) => void} onChange
 * @returns {HTMLElement}
 */
export function rulesPicker(site, rules, onChange) {
  let options = allOptions(site, rules);
  const presets = choice(
    t("options.rules"),
    Object.keys(site.presets).map((name) => [name, t(`options.preset_${name}`)]),
    (name) => change(allOptions(site, site.presets[name])),
  );
  const fields = Object.keys(site.options).map((name) => {
    const label = t(`options.${name}`);
    /** @param {boolean | string} value */
    const pick = (value) => change({ ...options, [name]: value });
    /** @type {import("./fields.js").Field<any>} */
    const field =
      name === "rising_opening"
        ? choice(
            label,
            RISING.map((value) => [value, t(`options.value_${value}`)]),
            pick,
          )
        : toggle(label, pick);
    field.node.dataset.option = name;
    return { name, field };
  });

  /** @param {Options} chosen */
  function change(chosen) {
    options = chosen;
    show();
    onChange(changedOptions(site, options));
  }

  function show() {
    const { preset, changed } = nearestPreset(site, options);
    presets.show(changed.length ? null : preset, rulesSentence(site, options));
    for (const { name, field } of fields) field.show(options[name], t(`options.${name}_${options[name]}`));
  }

  show();
  const single = fields.map(({ field }) => field.node);
  return el(
    "div",
    { class: "rules-picker" },
    presets.node,
    el("details", {}, el("summary", {}, t("options.change")), single),
  );
}

/**
 * The rules for reading: their name and gist, and on demand every option in a line.
 * @param {Site} site
 * @param {Rules} rules
 * @returns {HTMLElement}
 */
export function rulesSummary(site, rules) {
  const { preset, changed } = nearestPreset(site, rules);
  const options = allOptions(site, rules);
  /** @param {string[]} names */
  const lines = (names) =>
    el(
      "ul",
      {},
      names.map((name) => el("li", {}, t(`options.${name}_${options[name]}`))),
    );
  const name = el("strong", {}, t(`options.preset_${preset}`));
  return el(
    "div",
    { class: "rules-summary" },
    changed.length
      ? [el("p", {}, name, t("options.except")), lines(changed)]
      : el("p", {}, name, ": ", t(`options.preset_${preset}_about`)),
    el("details", {}, el("summary", {}, t("options.all")), lines(Object.keys(options))),
  );
}
