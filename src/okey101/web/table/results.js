import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { formerIn, scorerNames, seatNames, seatsIn } from "../lib/names.js";
import { points, scoreElement } from "../lib/score.js";
import { tileRow } from "../lib/tile.js";
import { icon, openDialog, toast } from "../lib/ui.js";
import { dealVerdict } from "../room/fair.js";
import { isStill } from "./motion.js";
import { isHandOver } from "./parts.js";
import { ratingLine } from "./rating.js";
import { openSheet, toCoach } from "./sheet.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { ResultView } from "../protocol.js" */

/** Long enough to see the last tile land. */
const PAUSE_MS = 1300;

/**
 * The end of each hand, and of the match.
 * @param {Connection} connection
 */
export function handEndings(connection) {
  const current = () => /** @type {TableState} */ (connection.state);
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  let timer = 0;
  const next = el("button", { class: "primary", "data-action": "next-hand", onclick: ready });
  const rematch = el("button", { class: "primary", "data-action": "rematch", onclick: playAgain });
  setInterval(() => dialog?.open && label(), 500);

  /** @type {(kind: string, title: string, body: Child[], buttons: Child[]) => void} */
  function open(kind, title, body, buttons) {
    close();
    label();
    dialog = openDialog(title, body);
    dialog.classList.add(kind);
    dialog.append(el("footer", {}, el("div", { class: "actions" }, buttons)));
    /** @type {HTMLElement | null} */ (dialog.querySelector("footer .primary"))?.focus();
  }

  function close() {
    clearTimeout(timer);
    dialog?.close();
  }

  function label() {
    const { room, you, deadline } = current();
    const seconds = deadline && Math.max(0, Math.ceil(deadline - connection.now()));
    next.disabled = Boolean(you && room.seats[you.seat]?.ready);
    const words = t(next.disabled ? "table.waiting_for_others" : "table.next_hand");
    next.textContent = seconds === null ? words : `${words} · ${t("table.seconds", { seconds })}`;
    rematch.textContent = t(room.rematch ? "table.join_rematch" : "table.rematch");
  }

  function ready() {
    connection.send({ type: "ready", hand: current().room.hand }).catch(toast);
  }

  async function playAgain() {
    try {
      // Even if there is a rematch already: it may have expired, and then this opens another.
      if (current().you) await connection.send({ type: "rematch" });
    } catch (refusal) {
      return toast(refusal);
    }
    const { room, you } = current();
    const code = /** @type {string} */ (room.rematch);
    if (you) connection.keep(code, you.seat);
    location.assign(`/t/${code}`);
  }

  function openResult() {
    const state = current();
    const { room, you } = state;
    if (!room.result) return;
    const toStandings = el(
      "button",
      { class: "primary", "data-action": "standings", onclick: openStandings },
      t("table.standings"),
    );
    open(
      "result",
      `${t("table.hand", { hand: room.hand })} · ${headline(state, room.result)}`,
      [resultTable(state, room.result), room.settings.teams && teamTotals(state), dealVerdict(connection)],
      [reviewLink(state), sheetButton(state), room.status === "finished" ? toStandings : you && next],
    );
  }

  function openStandings() {
    const state = current();
    const { room, you } = state;
    const names = scorerNames(room).map((name, seat) =>
      room.abandoned.includes(seat) ? t("common.abandoned", { name }) : name,
    );
    const winners = room.standings.filter(({ place }) => place === 1).flatMap(({ seats }) => seats);
    const title =
      you && winners.includes(you.seat)
        ? t("table.you_won")
        : winners.length
          ? t("table.won", { names: winners.map((seat) => names[seat]) })
          : t("table.standings");
    const again = el(
      "a",
      {
        class: "button primary",
        "data-action": "play-again",
        href: room.settings.teams ? "/play?teams" : "/play",
      },
      t("table.play_again"),
    );
    const rows = room.standings.map(({ seats, place, total }) =>
      el(
        "li",
        { class: you && seats.includes(you.seat) && "own", "data-rank": place },
        el(
          "span",
          { class: "rank" },
          place === 1 ? [icon("cup"), el("span", { class: "unseen" }, "1.")] : `${place}.`,
        ),
        el("bdi", {}, seats.map((seat) => names[seat]).join(" + ")),
        el("b", {}, points(total), el("small", {}, ` ${t("table.points")}`)),
      ),
    );
    open(
      "standings",
      title,
      [el("ol", {}, rows), room.matched && you && ratingLine(room.code)],
      [
        el("a", { class: "button", href: "/" }, t("common.home")),
        reviewLink(state),
        sheetButton(state),
        room.matched ? again : (you || room.rematch) && rematch,
      ],
    );
  }

  /** @type {(state: TableState, previous: TableState | null) => void} */
  function follow(state, previous) {
    const { room } = state;
    if (!isHandOver(state) || room.status === "dealing") return close();
    label();
    if (!previous) (room.status === "finished" ? openStandings : openResult)();
    else if (!previous.room.result || previous.room.hand !== room.hand)
      timer = setTimeout(openResult, isStill() ? 0 : PAUSE_MS);
  }

  return { follow, openResult, openStandings, ready };
}

/** Whether the viewer played the hand just ended in this seat. @type {(state: TableState, seat: number) => boolean} */
const playedIt = ({ room, you }, seat) => seat === you?.seat && !formerIn(room, room.hand, seat);

/** @type {(state: TableState, result: ResultView) => string} */
function headline(state, { scores }) {
  const { room } = state;
  const seat = scores.findIndex(({ kind }) => kind === "finished");
  if (seat < 0) return t("table.stock_ran_out");
  const how = ["elden", "okey"].find((reason) => scores[seat].doubles.some((each) => each === reason));
  const key = playedIt(state, seat) ? "table.you_finished" : "table.finished";
  return t(how ? `${key}_${how}` : key, { name: seatNames(seatsIn(room, room.hand))[seat] });
}

/** @type {(state: TableState, result: ResultView) => HTMLElement} */
function resultTable(state, { racks, scores }) {
  const { room, board } = state;
  const rows = seatNames(seatsIn(room, room.hand)).map((name, seat) =>
    el(
      "li",
      { class: playedIt(state, seat) && "own", "data-kind": scores[seat].kind },
      el("bdi", { class: "result-name" }, name),
      tileRow(racks[seat], board?.okey),
      el("div", { class: "result-sum" }, scoreElement(scores[seat])),
      el(
        "div",
        { class: "result-score" },
        el("b", {}, points(scores[seat].total)),
        el("small", {}, t("table.sum_so_far", { points: points(room.totals[seat]) })),
      ),
    ),
  );
  return el("ul", {}, rows);
}

/** @param {TableState} state */
function reviewLink(state) {
  return el(
    "a",
    { class: "button", "data-action": "review", ...toCoach(state, state.room.hand) },
    icon("chart"),
    t("table.coach"),
  );
}

/** @param {TableState} state */
function teamTotals({ room }) {
  const names = scorerNames(room);
  const teams = room.standings.map(({ seats, total }) =>
    el(
      "span",
      {},
      el("bdi", {}, seats.map((seat) => names[seat]).join(" + ")),
      ": ",
      el("b", {}, points(total)),
    ),
  );
  return el("p", { class: "team-totals" }, teams);
}

/** @param {TableState} state */
function sheetButton(state) {
  return el("button", { "data-action": "sheet", onclick: () => openSheet(state) }, t("table.sheet"));
}
