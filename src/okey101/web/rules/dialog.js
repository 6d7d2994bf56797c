import { address } from "../lib/address.js";
import { el } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { openDialog } from "../lib/ui.js";
import { loadSite } from "../room/site.js";

/**
 * The rules of a table, over its page: whoever reads them stays at the table.
 * @param {import("../protocol.js").Settings} settings
 */
export async function openRules({ rules, teams }) {
  const [site, { chapterSections }] = await Promise.all([
    loadSite(),
    import("./chapters.js"),
    loadMessages("rules"),
  ]);
  if (document.querySelector("dialog.rules")) return;
  // The drawings use class names that the table uses too, so they get a tree and style sheets of their own.
  const holder = el("div");
  const sheets = ["lib/base", "lib/tile", "rules/rules"].map((name) =>
    el("link", { rel: "stylesheet", href: address(`/static/${name}.css`) }),
  );
  const text = el("div", { class: "stack chapters in-dialog" }, chapterSections(site, rules, teams));
  holder.attachShadow({ mode: "open" }).append(...sheets, text);
  openDialog(t("rules.title"), holder).classList.add("rules");
}
