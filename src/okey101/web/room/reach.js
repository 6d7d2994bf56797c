// Keeps the links on the host's own computer true while the Wi-Fi opens or closes and a tunnel comes or goes.

import { api, Refusal } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { keepFresh } from "../lib/poll.js";
import { loadStyles } from "../lib/styles.js";
import { openDialog } from "../lib/ui.js";
import { addressList, closedNote } from "./reach-parts.js";
import { loadSite } from "./site.js";
import { forgetStarterKey, starterKey } from "./starter.js";

/** @import { Site } from "../protocol.js" */

await Promise.all([loadMessages("reach"), loadStyles("/static/room/reach.css")]);

const REFRESH_MS = 2000;

/** How to bring each note up to date. @type {WeakMap<Element, () => void>} */
const redraws = new WeakMap();
/** As last heard. @type {Site | undefined} */
let latest;
/** The address that the host picked from the list. */
let picked = "";

const notes = () => [...document.querySelectorAll(".reach")];

/**
 * What goes under a link for other devices: the way to let them in, or this computer's other addresses.
 * @param {Site} site
 * @param {string} link
 * @param {(link: string, reachable: boolean) => void} show is called at once, and when the link changes
 */
export function reachNote(site, link, show) {
  const node = el("div", { class: "reach" });
  let shownLink = "";
  let shownState = "";

  function redraw() {
    const now = latest ?? site;
    const addresses = now.hosting?.addresses ?? [];
    const origin = addresses.some((each) => each.origin === picked) ? picked : now.share_origin;
    const current = now.hosting
      ? (origin ?? location.origin) + link.slice(new URL(link).origin.length)
      : link;
    if (current !== shownLink) show(current, !now.local_only);
    shownLink = current;

    const state = JSON.stringify([now.hosting, Boolean(starterKey())]);
    if (state !== shownState) fill(node, now.local_only ? closedNote(now, openWifi) : addressList(now, pick));
    shownState = state;
    for (const radio of node.querySelectorAll("input")) radio.checked = radio.value === origin;
  }

  redraws.set(node, redraw);
  redraw();
  watch(site);
  return node;
}

function redrawAll() {
  for (const node of notes()) redraws.get(node)?.();
}

/** @param {string} origin */
function pick(origin) {
  picked = origin;
  redrawAll();
}

async function openWifi() {
  const key = starterKey();
  try {
    latest = await api("/api/wifi", { key });
  } catch (error) {
    // Another tab may have got a newer key meanwhile.
    if (error instanceof Refusal && error.code === "not_starter" && key === starterKey()) forgetStarterKey();
    throw error;
  } finally {
    redrawAll();
  }
}

/**
 * Asks the server again and again, while a link is shown or friends may be playing. Other devices never ask.
 * @param {Site} site
 */
function watch(site) {
  if (latest || !site.hosting) return;
  latest = site;
  keepFresh(REFRESH_MS, async () => {
    // The first note joins the page only once its caller has built it.
    await Promise.resolve();
    const before = /** @type {Site} */ (latest);
    if (!notes().length && before.local_only && before.hosting?.tunnel !== "starting") return;
    /** @type {Site} */
    const now = await api("/api/site");
    // A press of the button has brought a newer answer.
    if (latest !== before) return;
    latest = now;
    redrawAll();
    if (now.local_only && !before.local_only && !notes().length) tellShutOut(now);
  });
}

/**
 * In the midst of a match no invitation is on the screen.
 * @param {Site} site
 */
function tellShutOut(site) {
  const status = el("p", { role: "status" });
  const note = reachNote(site, location.origin, (url, reachable) =>
    fill(status, reachable ? t("reach.opened", { url }) : t("reach.shut_out_about")),
  );
  openDialog(t("reach.shut_out"), status, note);
}

// The starter is told if friends get shut out, even on a page that has shown no link yet.
if (starterKey()) loadSite().then(watch);
