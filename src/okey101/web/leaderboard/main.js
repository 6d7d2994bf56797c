import { api } from "../lib/api.js";
import { avatar } from "../lib/avatar.js";
import { el, fill } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { pageBar } from "../lib/page-bar.js";
import { loadMe, me } from "../lib/player.js";
import { isBlocked } from "../room/muting.js";

/** @import { Leader, OwnRating } from "../protocol.js" */

await loadMessages("me");

/** @type {(leader: Leader, index: number) => HTMLElement} */
function row({ player, rating, matches }, index) {
  const name = isBlocked({ name: player.name, player: player.id }) ? t("me.blocked_player") : player.name;
  return el(
    "tr",
    { class: player.id === me.player?.id && "own" },
    el("td", {}, `${index + 1}.`),
    el("th", { scope: "row" }, el("span", { class: "me-row" }, avatar(player.avatar), el("bdi", {}, name))),
    el("td", {}, matches),
    el("td", {}, el("b", {}, rating)),
  );
}

async function content() {
  /** @type {[Leader[], unknown]} */
  const [leaders] = await Promise.all([api("/api/leaderboard"), loadMe()]);
  /** @type {OwnRating | null} */
  const own = me.player && (await api("/api/player/rating"));
  const heads = ["rank", "name", "matches", "rating"].map((name) =>
    el("th", { scope: "col" }, t(`me.column_${name}`)),
  );
  return [
    own?.matches
      ? el(
          "p",
          { "data-own": true },
          el("b", {}, t(own.provisional ? "me.own_provisional" : "me.own_rating", { rating: own.rating })),
        )
      : null,
    leaders.length
      ? el(
          "table",
          { class: "leaders" },
          el("thead", {}, el("tr", {}, heads)),
          el("tbody", {}, leaders.map(row)),
        )
      : el("p", {}, t("me.no_leaders")),
    el("p", { class: "muted" }, t("me.leaderboard_about")),
    el("a", { class: "button primary", href: "/play" }, t("me.play_people")),
  ];
}

const parts = await content().catch((error) => el("p", { class: "bad", role: "alert" }, error.message));
fill(
  document.body,
  el(
    "main",
    { class: "me narrow" },
    pageBar(t("me.leaderboard"), null),
    el("section", { class: "card stack" }, parts),
  ),
);
