import { address } from "../lib/address.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { formerIn, seatName, seatNames, seatsIn } from "../lib/names.js";
import { fineSentence, points } from "../lib/score.js";
import { openDialog } from "../lib/ui.js";

/** @import { TableState } from "../lib/connection.js" */

/**
 * The attributes of a link to the coach. It opens in this tab, unless the match would go on without the player:
 * then the table stays open, and the coach's way back closes its own tab, for which it needs its opener.
 * @param {TableState} state
 * @param {number} hand
 */
export function toCoach({ room, you }, hand) {
  const hasOthers =
    room.matched || room.seats.some((sitter, seat) => sitter && !sitter.bot && seat !== you?.seat);
  const goesOn = you && hasOthers && room.status !== "finished";
  return {
    href: address(`/t/${room.code}/review?hand=${hand}&seat=${you?.seat ?? 0}`),
    ...(goesOn && { target: "_blank", rel: "opener" }),
  };
}

/**
 * The score sheet: a row a hand, the totals, and each hand's fines and timeouts.
 * @param {TableState} state
 */
export function openSheet(state) {
  const { room, you } = state;
  const names = seatNames(room.seats);
  // Partners stand side by side.
  const seats = room.settings.teams ? [0, 2, 1, 3] : [0, 1, 2, 3];
  const partner = room.settings.teams && you && (you.seat + 2) % 4;
  /** A score that someone else made in this seat has their name. @type {(scores?: number[], hand?: number) => HTMLElement[]} */
  const cells = (scores, hand = 0) =>
    seats.map((seat) => {
      const former =
        formerIn(room, hand, seat) && el("small", {}, el("bdi", {}, seatName(seatsIn(room, hand), seat)));
      return el(
        "td",
        { class: seat === you?.seat && !former && "own" },
        scores ? points(scores[seat]) : "",
        former,
      );
    });
  const rows = Array.from({ length: room.hand }, (_, index) => {
    const title = t("table.hand", { hand: index + 1 });
    const head = room.sheet[index] ? el("a", toCoach(state, index + 1), title) : title;
    return el("tr", {}, el("th", { scope: "row" }, head), cells(room.sheet[index], index + 1));
  });
  const teams = [0, 1].map((seat) =>
    el("td", { colspan: 2 }, points(room.standings.find((team) => team.seats.includes(seat))?.total ?? 0)),
  );

  const dialog = openDialog(
    `${t("table.sheet")} · ${t("table.hand_of", { hand: room.hand, hands: room.settings.hands })}`,
    el(
      "table",
      { class: "sheet" },
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          el("td"),
          seats.map((seat) =>
            el(
              "th",
              { scope: "col" },
              el("bdi", {}, names[seat]),
              seat === partner && el("div", { class: "muted" }, t("table.partner")),
            ),
          ),
        ),
      ),
      el("tbody", {}, rows),
      el(
        "tfoot",
        {},
        el("tr", {}, el("th", { scope: "row" }, t("table.sum")), cells(room.totals)),
        room.settings.teams && el("tr", {}, el("th", { scope: "row" }, t("table.team")), teams),
      ),
    ),
    Array.from({ length: room.hand }, (_, index) => notesOn(state, room.hand - index)),
    el("p", { class: "muted" }, t(room.sheet.length ? "table.sheet_about_coach" : "table.sheet_about")),
  );
  dialog.classList.add("scores");
}

/**
 * A hand's fines, and the turns that were played for someone, if it had any.
 * @type {(state: TableState, hand: number) => HTMLElement | null}
 */
function notesOn({ room, board }, hand) {
  const names = seatNames(seatsIn(room, hand));
  const isInPlay = room.status === "playing" && hand === room.hand;
  const fines = (isInPlay ? board?.fines : room.fines[hand - 1]) ?? [];
  const notes = [
    ...fines.map((fine) => fineSentence(fine, names[fine.seat])),
    ...(room.stand_in_turns[hand - 1] ?? []).flatMap((count, seat) =>
      count
        ? t(count === 1 ? "table.one_turn_missed" : "table.turns_missed", { name: names[seat], count })
        : [],
    ),
  ];
  if (!notes.length) return null;
  const title = isInPlay ? t("table.this_hand") : t("table.hand", { hand });
  return el(
    "div",
    { "data-notes": hand },
    el("b", {}, title),
    notes.map((note) => el("p", {}, note)),
  );
}
