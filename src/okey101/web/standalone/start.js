// The static site's start page.

import { openStore } from "../engine/store.js";
import { root } from "../lib/address.js";
import { el } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { toast } from "../lib/ui.js";
import { loadSite } from "../room/site.js";
import { newTableButton, showStart, toolLinks } from "../start/layout.js";
import { pastMatches, unfinishedMatches } from "../start/own-matches.js";
import { quickPlay } from "../start/quick-play.js";
import { deviceCard } from "./device.js";
import { updateOffer } from "./updates.js";

const [site] = await Promise.all([loadSite(), loadMessages("start", "room")]);
const [unfinished, past] = [unfinishedMatches(site, false), pastMatches(site)];
const store = openStore(root, () => document.hidden || showLists());
const noStorage = el("p", { class: "card bad", role: "alert", hidden: true }, t("refusal.device_refuses"));

async function showLists() {
  // Said at once, whereas the lists wait for Python.
  noStorage.hidden = await store.codesIn("past").then(Boolean, () => false);
  if (noStorage.hidden) await Promise.all([unfinished.load(), past.load()]).catch(toast);
}

showStart({
  tagline: t("site.tagline"),
  play: [noStorage, quickPlay(site), el("div", { class: "actions" }, newTableButton(site, "bots"))],
  lists: [
    updateOffer(store),
    unfinished.node,
    toolLinks(),
    past.node,
    deviceCard(store, showLists),
    el("a", { class: "small-print", href: `${root}licences.txt` }, t("site.licences")),
  ],
});
document.addEventListener("visibilitychange", () => document.hidden || showLists());
showLists();
