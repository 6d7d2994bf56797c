import { api } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { recall } from "../lib/memory.js";
import { pageBar } from "../lib/page-bar.js";
import { rulesPicker, rulesSummary } from "../lib/rules-picker.js";
import { matchFacts } from "../room/settings.js";
import { loadSite } from "../room/site.js";
import { chapterSections } from "./chapters.js";

/** @import { Rules, Summary } from "../protocol.js" */

const [site] = await Promise.all([loadSite(), loadMessages("rules", "room")]);
const code = new URLSearchParams(location.search).get("table");
const problem = el("p", { class: "bad", role: "alert", hidden: true });

/** @type {Summary | null} */
const table = code
  ? await api(`/api/tables/${encodeURIComponent(code)}`).catch((refusal) => {
      fill(problem, refusal.message);
      problem.hidden = false;
      return null;
    })
  : null;

const contents = el("ol");
const text = el("div", { class: "stack chapters" });

/** @param {Rules} rules */
function show(rules) {
  const sections = chapterSections(site, rules, table?.settings.teams ?? null);
  fill(
    contents,
    sections.map(({ id }) => el("li", {}, el("a", { href: `#${id}` }, t(`rules.${id}`)))),
  );
  fill(text, sections);
}

const rules = (table?.settings ?? recall("settings", { rules: {} })).rules;
const source = table
  ? [
      el("h2", {}, [t("room.table", { code: table.code }), ...matchFacts(table.settings)].join(" · ")),
      rulesSummary(site, rules),
    ]
  : [el("p", {}, t("rules.pick")), rulesPicker(site, rules, show)];

show(rules);
fill(
  document.body,
  el(
    "main",
    { class: "rules-page" },
    pageBar(t("rules.title"), table && { href: `/t/${table.code}`, label: t("rules.to_table") }),
    el("section", { class: "card stack rules-source" }, problem, source),
    el("nav", { "aria-label": t("rules.contents") }, contents),
    text,
  ),
);
// The browser looked for the fragment's chapter before it was written.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
