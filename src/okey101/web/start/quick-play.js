import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rulesName } from "../lib/rules-picker.js";
import { matchFacts } from "../room/settings.js";
import { lastBots, openTable } from "./new-table.js";
import { keepOwnRules, quickSettings } from "./own-settings.js";
import { rulesChoice } from "./rules-choice.js";

/**
 * The one-tap game against bots, and under it the choice of its rules.
 * @param {import("../protocol.js").Site} site
 */
export function quickPlay(site) {
  let settings = quickSettings();
  const facts = el("small");
  const button = el(
    "button",
    { class: "primary quick-play", "data-action": "quick-play" },
    el("strong", {}, t("start.quick_play")),
    facts,
  );
  // A clock and a place on the list only matter among people.
  button.addEventListener("click", () =>
    openTable(button, { ...settings, clock: 0, listed: false }, lastBots()),
  );
  const choice = rulesChoice(site, (rules) => {
    keepOwnRules(rules);
    show();
  });

  function show() {
    settings = quickSettings();
    const words = [t("start.against_bots"), ...matchFacts(settings), rulesName(site, settings.rules)];
    fill(facts, words.join(" · "));
    choice.show(settings.rules);
  }

  show();
  // Another tab may change the rules.
  addEventListener("storage", show);
  return el("div", { class: "quick" }, button, choice.node);
}
