import { api } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { pageBar } from "../lib/page-bar.js";
import { loadMe, me, reloadMe } from "../lib/player.js";
import { points } from "../lib/score.js";
import { icon, toast } from "../lib/ui.js";
import { sidesOf } from "../pad/forecast.js";
import { progressCard } from "../progress/card.js";
import { loadSite } from "../room/site.js";
import { dates, pagedList, pastMatches, unfinishedMatches } from "../start/own-matches.js";
import { blocked, devices, nameAndFace, otherPlayers, ownData } from "./account.js";
import { figuresOf } from "./figures.js";
import { signIn, signInForm } from "./sign-in.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { OwnPad, OwnPads, PlayerView } from "../protocol.js" */

const [site] = await Promise.all([loadSite(), loadMessages("me", "progress", "start", "room")]);
const query = new URLSearchParams(location.search);
const notice = el("p", { class: "card", role: "alert", hidden: true });
const page = el("main", { class: "me" }, pageBar(t("me.title"), null), notice);
fill(document.body, page);
addEventListener("hashchange", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** @param {unknown} message a string or an `Error` */
function tell(message) {
  fill(notice, message instanceof Error ? message.message : String(message));
  notice.classList.toggle("bad", message instanceof Error);
  notice.hidden = false;
}

/**
 * A titled card, which is hidden while it has nothing in it.
 * @param {string} name
 * @param {Child[]} children
 */
function card(name, children = []) {
  const node = el("section", { class: "card stack", "data-card": name });
  /** @param {Child[]} parts */
  function show(parts) {
    node.hidden = !parts.length;
    fill(node, el("h2", {}, t(`me.${name}`)), parts);
  }
  show(children);
  return { node, show };
}

/** @param {OwnPad} pad */
function padRow({ code, at, title, names, teams, totals, hand, hands, until_ended }) {
  const stage = hand ? t("start.hand", { hand }) + (until_ended ? "" : ` / ${hands}`) : t("me.pad_over");
  const sides = sidesOf(totals, teams);
  const scores = sides.map(
    ({ seats, total }) => `${seats.map((seat) => names[seat]).join(" & ")} ${points(total)}`,
  );
  const head = [title, stage, dates.format(at * 1000)].filter(Boolean).join(" · ");
  const lines = el("span", {}, el("b", {}, head), el("small", {}, scores.join(" · ")));
  return el("li", { "data-pad": code }, el("a", { href: `/yazboz/${code}` }, lines, icon("next")));
}

/** @param {PlayerView} player */
async function showPlayer(player) {
  const [figures, devicesCard, blockedCard] = ["figures", "devices", "blocked"].map((name) => card(name));
  const pads = pagedList("pads", "/api/player/pads", (/** @type {OwnPads} */ answer) =>
    answer.pads.map(padRow),
  );
  const lists = [unfinishedMatches(site, true), pastMatches(site), pads];
  const changed = () => reloadMe().then(showAccount, toast);

  function showAccount() {
    devicesCard.show(devices(site, changed));
    blockedCard.show(blocked(changed));
  }

  showAccount();
  page.append(
    el(
      "div",
      { class: "stack" },
      el("section", { class: "card" }, nameAndFace(player)),
      figures.node,
      progressCard(),
      lists.map(({ node }) => node),
    ),
    el(
      "div",
      { class: "stack" },
      card("others", otherPlayers()).node,
      devicesCard.node,
      blockedCard.node,
      card("have_code", [signInForm()]).node,
      card("data", ownData(player)).node,
    ),
  );
  if (query.has("recovered") && !me.has_recovery_code) tell(t("me.recovered"));
  const [own, rating] = await Promise.all([
    api("/api/player/figures"),
    api("/api/player/rating"),
    ...lists.map(({ load }) => load()),
  ]);
  figures.show(figuresOf(own, rating));
}

function showNobody() {
  const about = [el("p", {}, t("me.nobody")), el("a", { href: "/privacy" }, t("me.privacy"))];
  page.append(
    card("have_code", [el("p", {}, t("me.have_code_about")), signInForm()]).node,
    el("section", { class: "card stack" }, about),
  );
}

/** A device's link has its code in the fragment, which no server or proxy sees. Gives whether it was taken. */
async function followLink() {
  const code = location.hash.slice(1);
  if (!code) return false;
  // After a failure it stays in the address, so that a reload tries again.
  const agreed = await signIn(code);
  history.replaceState(null, "", "/me");
  const table = query.get("table")?.match(/^\w{6}$/);
  if (agreed) location.replace(table ? `/t/${table}` : "/me");
  return agreed;
}

try {
  await loadMe();
  if (!(await followLink().catch(tell))) await (me.player ? showPlayer(me.player) : showNobody());
} catch (error) {
  tell(error);
}
