// The static site's start page.

import { root } from "../lib/address.js";
import { el } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { loadSite } from "../room/site.js";
import { newTableButton, practiceOffers, showStart, toolLinks } from "../start/layout.js";
import { pastMatches, unfinishedMatches } from "../start/own-matches.js";
import { quickPlay } from "../start/quick-play.js";
import { deviceCard } from "./device.js";
import { games, removeOldPractice } from "./games.js";
import { updateOffer } from "./updates.js";

const [site] = await Promise.all([loadSite(), loadMessages("start", "room")]);
const [unfinished, past] = [unfinishedMatches(site, false), pastMatches(site)];
const problem = el("p", { class: "card bad", role: "alert", hidden: true });

async function showLists() {
  const outcome = await Promise.all([unfinished.load(), past.load()]).catch((error) => error);
  problem.hidden = !(outcome instanceof Error);
  problem.textContent = outcome.message ?? "";
}

showStart({
  tagline: t("site.tagline"),
  play: [problem, quickPlay(site), el("div", { class: "actions" }, newTableButton(site, "bots"))],
  lists: [
    updateOffer(),
    unfinished.node,
    ...practiceOffers(),
    toolLinks(site),
    past.node,
    deviceCard(),
    el("a", { class: "small-print", href: `${root}licences.txt` }, t("site.licences")),
  ],
});
games.addEventListener("change", showLists);
showLists();
removeOldPractice().catch(() => {});
