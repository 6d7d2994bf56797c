// What the start pages of a server and of the static site have in common.

import { dailyOffer } from "../daily/offer.js";
import { lessonsOffer } from "../lessons/offer.js";
import { address, hasServer } from "../lib/address.js";
import { el, fill } from "../lib/dom.js";
import { language, switchLanguage, t } from "../lib/i18n.js";
import { icon } from "../lib/ui.js";
import { retriesOffer } from "../retries/offer.js";
import { openNewTable } from "./new-table.js";

/** @param {{ tagline: string, corner?: HTMLElement, play: HTMLElement[], lists: HTMLElement[] }} parts */
export function showStart({ tagline, corner, play, lists }) {
  fill(
    document.body,
    el("header", { class: "start-top" }, corner, languageButton()),
    el(
      "main",
      { class: "start" },
      el("div", { class: "start-play" }, logo(), el("p", { class: "muted tagline" }, tagline), play),
      el("div", { class: "start-lists" }, lists),
    ),
  );
}

function languageButton() {
  const lang = language === "tr" ? "en" : "tr";
  return el(
    "button",
    { class: "quiet", lang, "data-action": "language", onclick: switchLanguage },
    icon("language"),
    t("common.other_language"),
  );
}

function logo() {
  const faces = [
    ["red", 1],
    ["black", 0],
    ["blue", 1],
  ];
  return el(
    "h1",
    { class: "logo", "aria-label": "101 Okey" },
    el(
      "span",
      { class: "logo-rack" },
      faces.map(([colour, number]) =>
        el("span", { class: "tile", "data-colour": colour }, el("b", {}, number)),
      ),
    ),
    "Okey",
  );
}

/**
 * @param {import("../protocol.js").Site} site
 * @param {"friends" | "bots"} company
 */
export function newTableButton(site, company) {
  return el(
    "button",
    { "data-action": `new-${company}-table`, onclick: () => openNewTable(site, company === "friends") },
    icon(company === "friends" ? "person" : "bot"),
    el(
      "span",
      {},
      el("b", {}, t("start.new_table")),
      " ",
      el("small", { class: "company" }, t(`start.company_${company}`)),
    ),
  );
}

/**
 * @param {string} path
 * @param {import("../lib/ui.js").IconName} picture
 * @param {string} name
 */
function toolLink(path, picture, name) {
  return el(
    "a",
    { href: address(path) },
    icon(picture),
    el("span", {}, el("b", {}, t(`start.${name}`)), el("small", {}, t(`start.${name}_about`))),
  );
}

/** @param {import("../protocol.js").Site} site */
export function toolLinks({ offline_site }) {
  return el(
    "nav",
    { class: "tools" },
    !hasServer && toolLink("/progress", "chart", "progress"),
    toolLink("/rules", "book", "rules"),
    toolLink("/yazboz", "sheet", "pad"),
    toolLink("/can-i-open", "hint", "can_i_open"),
    hasServer && toolLink("/clubs", "people", "clubs"),
    hasServer && toolLink("/tournaments", "flag", "tournaments"),
    hasServer && toolLink("/leaderboard", "cup", "leaderboard"),
    offline_site && toolLink(offline_site, "download", "offline"),
  );
}

/** The ways to get better. */
export const practiceOffers = () => [lessonsOffer(), dailyOffer(), retriesOffer()];
