import { el } from "../lib/dom.js";
import { language, switchLanguage, t } from "../lib/i18n.js";
import { icon } from "../lib/ui.js";

export function languageButton() {
  const lang = language === "tr" ? "en" : "tr";
  return el(
    "button",
    { class: "quiet", lang, "data-action": "language", onclick: switchLanguage },
    icon("language"),
    t("common.other_language"),
  );
}

/**
 * The way home, a title and the language switch.
 * @param {string} title
 */
export function pageHeader(title) {
  return el(
    "header",
    { class: "page-header" },
    el("a", { class: "button icon-button", href: "/", "aria-label": t("common.home") }, icon("home")),
    el("h1", {}, title),
    languageButton(),
  );
}
