import { api } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { pageBar } from "../lib/page-bar.js";
import { points } from "../lib/score.js";
import { keepPad, knownPads } from "./known-pads.js";
import { settingsForm } from "./settings-form.js";
import { narrowName } from "./words.js";

/** @import { Settings } from "./settings-form.js" */
/** @import { KnownPad } from "./known-pads.js" */

/** @type {Settings} */
const FIRST_SETTINGS = { names: ["", "", "", ""], teams: false, hands: 7, rules: {}, first_dealer: 0 };

/**
 * The page at /yazboz: a new pad, and this browser's earlier ones.
 * @param {import("../protocol.js").Site} site
 */
export function showFront(site) {
  const pads = knownPads().filter((pad) => pad.names.length);
  const underWay = pads[0]?.hand ? pads.splice(0, 1) : [];
  fill(
    document.body,
    pageBar(t("pad.title"), null),
    el(
      "main",
      { class: "pad-front stack" },
      padList(t("pad.carry_on"), underWay),
      el(
        "section",
        { class: "card stack" },
        el("h2", {}, t("pad.new")),
        settingsForm(site, recall("pad-settings", FIRST_SETTINGS), t("pad.start"), startPad),
      ),
      el("a", { class: "button", href: "/can-i-open" }, t("pad.can_i_open")),
      padList(t("pad.earlier"), pads),
    ),
  );
}

/** @param {Settings} settings */
async function startPad(settings) {
  const { code, token } = await api("/api/pads", settings);
  remember("pad-settings", settings);
  keepPad(code, { token });
  location.assign(`/yazboz/${code}`);
  // The button stays off until the page has gone, so that a second tap starts no second pad.
  await new Promise((gone) => addEventListener("pagehide", gone));
}

/**
 * @param {string} title
 * @param {KnownPad[]} pads
 */
function padList(title, pads) {
  return pads.length > 0 && el("section", { class: "stack" }, el("h2", {}, title), pads.map(padLink));
}

/** @param {KnownPad} pad */
function padLink({ code, token, since, names, totals, hand, hands }) {
  const facts = [
    new Date(since).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    hand ? t("pad.hand_of", { hand, hands }) : t("pad.match_over"),
    ...(token ? [] : [t("pad.watching")]),
  ];
  return el(
    "a",
    { class: "card known-pad", href: `/yazboz/${code}` },
    el("small", { class: "muted" }, facts.join(" · ")),
    names.map((name, seat) => el("span", {}, narrowName(name), el("b", {}, points(totals[seat])))),
  );
}
