import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatName, seatsIn } from "../lib/names.js";
import { icon } from "../lib/ui.js";
import { checkDeal } from "./deal-check.js";
import { notesOf } from "./deal-notes.js";

export { joinFairDeals } from "./seeds.js";

/** @import { Connection } from "../lib/connection.js" */

/**
 * This browser's own check of the hand just ended, in a sentence, with details on demand.
 * @param {Connection} connection
 * @returns {HTMLElement}
 */
export function dealVerdict(connection) {
  const room = connection.state?.room;
  if (!room?.result) return el("div", { hidden: true });
  const { record } = room.result;
  const { outcome, checks, abandoned, ownSeeds } = checkDeal(record, room.hand, notesOf(room.code));
  const shares = record.fairness?.shares ?? [];
  const unrevealed = shares.flatMap(({ seat, seed }) => (seed || seat === null ? [] : [seat]));
  const dropped = [...new Set([...(room.deal?.dropped ?? []), ...unrevealed])].sort();
  const seats = seatsIn(room, room.hand);
  const names = dropped.map((seat) => seatName(seats, seat));

  const checkLines = Object.entries(checks).map(([check, held]) =>
    el(
      "li",
      { class: held ? "good" : "bad", "data-check": check, "data-held": String(held) },
      icon(held ? "check" : "close"),
      el("span", {}, !held && el("b", {}, t("room.check_failed"), " "), t(`room.check_${check}`)),
    ),
  );
  const shareLines = shares.flatMap(({ seat, hash, seed }) => [
    el(
      "dt",
      {},
      seat === null ? t("room.server") : seatName(seats, seat),
      seed && ownSeeds.includes(seed) ? ` · ${t("room.this_browser")}` : "",
    ),
    el("dd", {}, t("room.hash"), el("code", {}, hash)),
    el("dd", {}, t("room.seed"), el("code", {}, seed ?? "–")),
  ]);
  const sound = outcome !== "failed" && !abandoned;
  // A server that deals again, or leaves a seed out, has had more than one deal to pick from.
  const isClean = outcome === "mine" && !abandoned && dropped.length === 0;
  return el(
    "details",
    { class: "verdict", "data-verdict": outcome },
    el(
      "summary",
      { class: sound ? isClean && "good" : "bad" },
      icon(sound ? "shield" : "warning"),
      el(
        "span",
        {},
        t(isClean ? "room.deal_clean" : `room.deal_${outcome}`),
        abandoned && el("span", { "data-abandoned": true }, " ", t("room.deal_abandoned")),
        names.length > 0 && el("span", { "data-dropped": true }, " ", t("room.deal_dropped", { names })),
        " ",
        el("u", {}, t("room.deal_how")),
      ),
    ),
    el("p", {}, t("room.deal_plainly")),
    names.length > 0 && el("p", {}, t("room.deal_dropped_about")),
    el("ul", {}, checkLines),
    outcome !== "failed" && el("p", {}, t("room.deal_limit")),
    el("p", {}, t("room.deal_about")),
    el("dl", {}, shareLines),
  );
}
