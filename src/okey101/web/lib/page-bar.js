import { address } from "./address.js";
import { el } from "./dom.js";
import { switchLanguage, t } from "./i18n.js";
import { icon, iconButton } from "./ui.js";

/**
 * The top of a page: the way back, its title and its own buttons. Names the browser's tab too.
 * @param {string} title
 * @param {{ href: string, label: string } | null} back null for the start page
 * @param {...(HTMLElement | false)} buttons
 */
export function pageBar(title, back, ...buttons) {
  document.title = `${title} · 101 Okey`;
  const { href, label } = back ?? { href: "/", label: t("common.home") };
  return el(
    "header",
    { class: "page-bar" },
    el(
      "a",
      { class: "button icon-button", href: address(href), "aria-label": label },
      icon(back ? "back" : "home"),
    ),
    el("h1", {}, title),
    buttons,
    iconButton("language", t("common.other_language"), switchLanguage),
  );
}
