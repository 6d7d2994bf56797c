import { root } from "./address.js";
import { el, fill } from "./dom.js";
import { loadMessages, t } from "./i18n.js";
import { loadStyles } from "./styles.js";

await Promise.all([loadMessages("links"), loadStyles("/static/lib/dead-end.css")]);

/**
 * Fills the page with why its link does not lead where it should, and a way home.
 * @param {string} title
 * @param {string} explanation
 * @param {...HTMLElement} waysOn
 */
export function showDeadEnd(title, explanation, ...waysOn) {
  const look = waysOn.some((way) => way.matches(".primary")) ? "button" : "button primary";
  const home = el("a", { class: look, href: root, "data-action": "home" }, t("common.home"));
  const ways = el("div", { class: "actions" }, waysOn, home);
  fill(
    document.body,
    el("main", { class: "card stack dead-end" }, el("h1", {}, title), el("p", {}, explanation), ways),
  );
}
