import { el, fill } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { pageBar } from "../lib/page-bar.js";
import { loadSite } from "../room/site.js";

const [site] = await Promise.all([loadSite(), loadMessages("privacy")]);

/** Each part's paragraphs. */
const PARTS = {
  stored: ["player", "devices", "games", "practice", "pads", "clubs", "tournaments", "matched", "reports"],
  not_stored: ["nothing_else", "addresses"],
  browser: ["cookie", "storage"],
  readers: ["by_code", "by_club_link", "chat", "public", "own_practice", "operator"],
  kept: [site.keep_days ? "kept_days" : "kept_for_ever", "kept_clubs", "kept_briefly"],
  yours: ["download", "erase", "erase_clubs"],
};

const sections = Object.entries(PARTS).map(([name, paragraphs]) =>
  el(
    "section",
    { class: "card stack", "data-part": name },
    el("h2", {}, t(`privacy.${name}`)),
    paragraphs.map((key) => el("p", {}, t(`privacy.${key}`, { days: site.keep_days }))),
    name === "yours" && el("a", { class: "button", href: "/me" }, t("privacy.own_page")),
  ),
);
fill(document.body, el("main", { class: "me narrow" }, pageBar(t("privacy.title"), null), sections));
