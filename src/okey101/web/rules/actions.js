import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rulesName } from "../lib/rules-picker.js";
import { icon, openDialog } from "../lib/ui.js";
import { linkBox, pageLink } from "../room/invite.js";
import { keepOwnRules, quickSettings } from "../start/own-settings.js";
import { rulesPath } from "./address.js";

/** @import { Rules, Site } from "../protocol.js" */

/**
 * Sends the rules being read, or makes them the reader's own. Reading alone never changes those.
 * @param {Site} site
 */
export function ruleActions(site) {
  /** @type {Rules} */
  let shown = {};
  const whose = el("p", { class: "muted", role: "status" });
  const send = el(
    "button",
    { "data-action": "send-rules", onclick: openLink },
    icon("link"),
    t("rules.send"),
  );
  const adopt = el("button", { "data-action": "adopt-rules", onclick: makeOwn }, t("rules.adopt"));

  function openLink() {
    const link = pageLink(site, rulesPath(site, shown));
    openDialog(t("rules.send"), linkBox(site, link, t("rules.link"), el("p", {}, t("rules.link_about"))));
  }

  function makeOwn() {
    keepOwnRules(shown);
    show(shown);
    // The button that had the focus is gone.
    send.focus();
  }

  /** @param {Rules} rules */
  function show(rules) {
    shown = rules;
    const own = quickSettings().rules;
    const same = rulesPath(site, own) === rulesPath(site, rules);
    adopt.hidden = same;
    fill(whose, same ? t("rules.own") : t("rules.not_own", { name: rulesName(site, own) }));
  }

  // Another tab may change the reader's rules.
  addEventListener("storage", () => show(shown));
  return { node: el("div", { class: "stack" }, whose, el("div", { class: "row" }, send, adopt)), show };
}
