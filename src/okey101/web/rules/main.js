import { api } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { pageBar } from "../lib/page-bar.js";
import { rulesPicker, rulesSummary } from "../lib/rules-picker.js";
import { matchFacts } from "../room/settings.js";
import { loadSite } from "../room/site.js";
import { quickSettings } from "../start/own-settings.js";
import { ruleActions } from "./actions.js";
import { readRules, rulesPath } from "./address.js";
import { chapterSections } from "./chapters.js";

/** @import { Rules, Summary } from "../protocol.js" */

const [site] = await Promise.all([loadSite(), loadMessages("rules", "room")]);
const query = new URLSearchParams(location.search);
const code = query.get("table");
const problem = el("p", { class: "bad", role: "alert", hidden: true });

/** @param {...(string | false)} sentences */
function complain(...sentences) {
  fill(problem, sentences.filter(Boolean).join(" "));
  problem.hidden = false;
}

/** @type {Summary | null} */
const table = code
  ? await api(`/api/tables/${encodeURIComponent(code)}`).catch((refusal) => {
      complain(refusal.message);
      return null;
    })
  : null;

const contents = el("ol");
const text = el("div", { class: "stack chapters" });
const actions = ruleActions(site);

/** @param {Rules} rules */
function show(rules) {
  const sections = chapterSections(site, rules, table?.settings.teams ?? null);
  fill(
    contents,
    sections.map(({ id }) => el("li", {}, el("a", { href: `#${id}` }, t(`rules.${id}`)))),
  );
  fill(text, sections);
  actions.show(rules);
}

/**
 * Puts the rules in the address too, where a reload, a change of language and a copied link find them.
 * @param {Rules} chosen
 */
function choose(chosen) {
  problem.hidden = true;
  rules = chosen;
  history.replaceState(null, "", rulesPath(site, rules));
  show(rules);
}

const linked = readRules(site, query);
let rules = table?.settings.rules ?? linked.rules ?? quickSettings().rules;
if (!table && linked.damaged) {
  complain(
    t(linked.rules ? "rules.link_cut" : "rules.link_lost"),
    linked.unread.length > 0 && t("rules.link_unread", { words: linked.unread }),
  );
}

/** A faulty address stays as it came, so that its message survives a change of language. */
function updateAddress() {
  if (!table && problem.hidden) history.replaceState(null, "", rulesPath(site, rules) + location.hash);
}
updateAddress();
// Going back from a chapter brings the address that was there before the rules changed.
addEventListener("popstate", updateAddress);

const source = table
  ? [
      el("h2", {}, [t("room.table", { code: table.code }), ...matchFacts(table.settings)].join(" · ")),
      rulesSummary(site, rules),
    ]
  : [el("p", {}, t("rules.pick")), rulesPicker(site, rules, choose)];

show(rules);
fill(
  document.body,
  el(
    "main",
    { class: "rules-page" },
    pageBar(t("rules.title"), table && { href: `/t/${table.code}`, label: t("rules.to_table") }),
    el("section", { class: "card stack rules-source" }, problem, source, actions.node),
    el("nav", { "aria-label": t("rules.contents") }, contents),
    text,
  ),
);
// The browser looked for the fragment's chapter before it was written.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
