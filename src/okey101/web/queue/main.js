import { api, Refusal, randomHex } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { choice } from "../lib/fields.js";
import { loadMessages, t } from "../lib/i18n.js";
import { pageBar } from "../lib/page-bar.js";
import { refresh } from "../lib/refresh.js";
import { icon, workButton } from "../lib/ui.js";
import { linkBox, pageLink } from "../room/invite.js";
import { settingsSummary } from "../room/settings.js";
import { loadSite } from "../room/site.js";
import { countsText } from "./counts.js";
import { holdPlace } from "./ticket.js";

/** @import { Ticket } from "../protocol.js" */

const [site] = await Promise.all([loadSite(), loadMessages("queue", "room")]);

const query = new URLSearchParams(location.search);
const party = query.get("with");
const teams = query.has("teams") || party !== null;

addEventListener("pageshow", (event) => event.persisted && location.reload());

const headline = el("h2", { role: "status" }, t("queue.searching"));
const counts = el("p", { class: "queue-counts", "data-counts": true });
const waited = el("p", { class: "muted", role: "timer" });
const problem = el("p", { class: "bad", role: "alert", hidden: true });
const place = holdPlace({ teams, party }, show);

const [seatOffer, botsOffer] = /** @type {const} */ (["seat", "bots"]).map((offer) =>
  workButton(
    `accept-${offer}`,
    [icon(offer === "bots" ? "bot" : "people"), t(`queue.accept_${offer}`)],
    () => place.accept(offer),
    "primary",
  ),
);
const offers = el(
  "div",
  { class: "stack", hidden: true },
  el("p", {}, t("queue.offers")),
  seatOffer,
  botsOffer,
);

const game = choice(
  t("room.teams"),
  [false, true].map((each) => [each, t(`room.teams_${each}`)]),
  (each) => place.leaveFor(each ? "/play?teams" : "/play"),
);
game.show(teams);
const invitation =
  party !== null &&
  linkBox(
    site,
    pageLink(site, `/play?with=${encodeURIComponent(party)}`),
    t("queue.partner_link"),
    el("p", {}, t("queue.partner_about")),
  );
const invite = workButton("invite-partner", [icon("link"), t("queue.with_friend")], () =>
  place.leaveFor(`/play?with=${randomHex(8)}`),
);
const waiting = el(
  "section",
  { class: "card stack queue-state" },
  headline,
  counts,
  waited,
  problem,
  invitation,
  offers,
  workButton("leave-queue", t("queue.leave"), () => place.leaveFor("/")),
);
const rules = el("div");

/** @param {Ticket | Refusal} news */
function show(news) {
  const failed = news instanceof Refusal;
  problem.hidden = !failed;
  counts.hidden = waited.hidden = failed;
  offers.hidden = failed || !news.offers.length;
  waiting.toggleAttribute("data-searching", !failed);
  if (failed) {
    refresh(headline, t("queue.not_waiting"));
    return refresh(problem, news.message);
  }
  const { partner } = news;
  refresh(
    headline,
    partner
      ? t("queue.searching_with", { name: partner.name })
      : t(party ? "queue.awaiting_partner" : "queue.searching"),
  );
  refresh(counts, countsText(teams ? news.counts.teams : news.counts.singles, news.counts.playing));
  refresh(waited, t("queue.waited", { seconds: Math.floor(news.waited) }));
  if (invitation) invitation.hidden = partner !== null;
  seatOffer.hidden = !news.offers.includes("seat");
}

fill(
  document.body,
  el(
    "main",
    { class: "queue" },
    pageBar(t("queue.title"), null),
    waiting,
    el(
      "section",
      { class: "card stack" },
      game.node,
      teams && party === null && invite,
      rules,
      el("p", { class: "muted" }, t("queue.about")),
    ),
  ),
);
// The way home leaves the queue at once, so that nobody is seated after they have gone.
document.querySelector(".page-bar a")?.addEventListener("click", (event) => {
  event.preventDefault();
  place.leaveFor("/");
});
api("/api/queue").then(
  ({ settings }) => fill(rules, settingsSummary(site, { settings: { ...settings, teams }, matched: true })),
  () => {},
);
