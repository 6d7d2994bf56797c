import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatNames } from "../lib/names.js";
import { points, scoreElement } from "../lib/score.js";
import { tileRow } from "../lib/tile.js";
import { keepToken } from "../lib/tokens.js";
import { icon, openDialog, toast } from "../lib/ui.js";
import { dealVerdict } from "../room/fair.js";
import { isStill } from "./motion.js";
import { isHandOver } from "./parts.js";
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
      if (!current().room.rematch) await connection.send({ type: "rematch" });
    } catch (refusal) {
      return toast(refusal);
    }
    const code = /** @type {string} */ (current().room.rematch);
    keepToken(code, connection.token);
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
    const names = seatNames(room.seats);
    const winners = room.standings.filter(({ place }) => place === 1).flatMap(({ seats }) => seats);
    const title =
      you && winners.includes(you.seat)
        ? t("table.you_won")
        : t("table.won", { names: winners.map((seat) => names[seat]) });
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
      [el("ol", {}, rows)],
      [
        el("a", { class: "button", href: "/" }, t("common.home")),
        reviewLink(state),
        sheetButton(state),
        (you || room.rematch) && rematch,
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

/** @type {(state: TableState, result: ResultView) => string} */
function headline({ room, you }, { scores }) {
  const seat = scores.findIndex(({ kind }) => kind === "finished");
  if (seat < 0) return t("table.stock_ran_out");
  const how = ["elden", "okey"].find((reason) => scores[seat].doubles.some((each) => each === reason));
  const key = seat === you?.seat ? "table.you_finished" : "table.finished";
  return t(how ? `${key}_${how}` : key, { name: seatNames(room.seats)[seat] });
}

/** @type {(state: TableState, result: ResultView) => HTMLElement} */
function resultTable({ room, board, you }, { racks, scores }) {
  const rows = seatNames(room.seats).map((name, seat) =>
    el(
      "li",
      { class: seat === you?.seat && "own", "data-kind": scores[seat].kind },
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
  const names = seatNames(room.seats);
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
