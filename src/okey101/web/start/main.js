import { ownClubs } from "../clubs/own-clubs.js";
import { fetchTableAhead } from "../lib/ahead.js";
import { api } from "../lib/api.js";
import { avatar } from "../lib/avatar.js";
import { el, fill } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { keepSiteForOffline } from "../lib/offline.js";
import { loadMe, me } from "../lib/player.js";
import { keepFresh } from "../lib/poll.js";
import { icon, toast } from "../lib/ui.js";
import { recoveryOffer } from "../me/recovery.js";
import { countsText } from "../queue/counts.js";
import { loadSite } from "../room/site.js";
import { joinForm } from "./join.js";
import { newTableButton, practiceOffers, showStart, toolLinks } from "./layout.js";
import { listedTables } from "./listed-tables.js";
import { pastMatches, unfinishedMatches } from "./own-matches.js";
import { quickPlay } from "./quick-play.js";

const REFRESH_MS = 5000;

// Asked now, so that a tap on the big button need not wait for it. `showOwn` reports a failure.
loadMe().catch(() => {});
const [site] = await Promise.all([loadSite(), loadMessages("start", "room", "me")]);

// Back from a table, the page is as it was left: its lists are stale and its button is spent.
addEventListener("pageshow", (event) => event.persisted && location.reload());

function playPeople() {
  const counts = el("small", {}, t("start.people_about"));
  keepFresh(REFRESH_MS, async () => {
    const now = (await api("/api/queue")).counts;
    const waiting = now.singles + now.teams;
    fill(counts, waiting + now.playing ? countsText(waiting, now.playing) : t("start.people_about"));
  });
  return el(
    "div",
    { class: "play-people" },
    el(
      "a",
      { class: "button", href: "/play", "data-action": "play-people" },
      icon("people"),
      el("span", {}, el("b", {}, t("start.play_people")), counts),
    ),
    el("a", { class: "button", href: "/play?teams", "data-action": "play-teams" }, t("room.teams_true")),
  );
}

const [unfinished, past, clubs] = [unfinishedMatches(site, false), pastMatches(site), ownClubs()];
const ownPage = el(
  "a",
  { class: "button quiet own-page", href: "/me", "data-action": "me" },
  icon("person"),
  t("start.me"),
);
const offer = el("div", { hidden: true });
showStart({
  tagline: t("start.tagline"),
  corner: ownPage,
  play: [
    quickPlay(site),
    playPeople(),
    el("div", { class: "actions" }, newTableButton(site, "friends"), newTableButton(site, "bots")),
    joinForm(),
  ],
  lists: [
    unfinished.node,
    ...practiceOffers(),
    clubs.node,
    offer,
    listedTables(site),
    toolLinks(site),
    past.node,
    el("a", { class: "small-print", href: "/privacy" }, t("me.privacy")),
  ],
});

async function showOwn() {
  await loadMe();
  if (!me.player) return;
  fill(ownPage, avatar(me.player.avatar), el("bdi", {}, me.player.name || t("start.me")));
  // A rematch may be opened while this page is in view.
  keepFresh(REFRESH_MS, unfinished.load);
  const hasHistory =
    (await Promise.all([past.load(), clubs.load()])).some(Boolean) ||
    (await api("/api/player/pads")).pads.length;
  if (hasHistory) offer.replaceWith(recoveryOffer());
}

showOwn().catch(toast);
fetchTableAhead();
if (site.offline_site) keepSiteForOffline(site.offline_site);
