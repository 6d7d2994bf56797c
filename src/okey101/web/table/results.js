import { address, hasServer, root } from "../lib/address.js";
import { seatFace } from "../lib/avatar.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { scorerNames, seatNames, seatsIn } from "../lib/names.js";
import { points, scoreElement } from "../lib/score.js";
import { tileRow } from "../lib/tile.js";
import { icon, openDialog, toast } from "../lib/ui.js";
import { dealVerdict } from "../room/fair.js";
import { tournamentLink } from "../room/tournament.js";
import { confetti, endingOf, heroOf, playedIt, playFinale } from "./finale.js";
import { isHandOver } from "./parts.js";
import { ratingLine } from "./rating.js";
import { openSheet, toCoach } from "./sheet.js";
import { sound } from "./sound.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { ResultView } from "../protocol.js" */
/** @typedef {{ label: string, open(): void }} Onward */

/**
 * The end of each hand, and of the match.
 * @param {Connection} connection
 */
export function handEndings(connection) {
  const current = () => /** @type {TableState} */ (connection.state);
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  let endFinale = () => {};
  /** Whether the match has ended on this page, and its standings are yet to be seen. */
  let isNews = false;
  /** At a practice table, what takes the place of the standings. @type {Onward | undefined} */
  let onward;
  const next = el("button", { class: "primary", "data-action": "next-hand", onclick: ready });
  const rematch = el("button", { class: "primary", "data-action": "rematch", onclick: playAgain });
  setInterval(() => dialog?.open && label(), 500);

  /** @type {(kind: string, mood: string, title: string, body: Child[], buttons: Child[]) => void} */
  function open(kind, mood, title, body, buttons) {
    close();
    label();
    dialog = openDialog(title, body);
    dialog.classList.add(kind);
    dialog.dataset.mood = mood;
    dialog.append(el("footer", {}, el("div", { class: "actions" }, buttons)));
    /** @type {HTMLElement | null} */ (dialog.querySelector("footer .primary"))?.focus();
  }

  function close() {
    endFinale();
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
    location.assign(address(`/t/${code}`));
  }

  function openResult() {
    const state = current();
    const { room, you } = state;
    if (!room.result) return;
    const toStandings = el(
      "button",
      { class: "primary", "data-action": "standings", onclick: openStandings },
      onward?.label ?? t("table.standings"),
    );
    const { mood, headline } = endingOf(state, room.result);
    open(
      "result",
      mood,
      `${t("table.hand", { hand: room.hand })} · ${headline}`,
      [
        resultTable(state, room.result),
        room.settings.teams && teamTotals(state),
        hasServer && !room.practice && dealVerdict(connection),
      ],
      [
        room.practice?.kind !== "lesson" && reviewLink(state),
        !room.practice && sheetButton(state),
        room.status === "finished" ? toStandings : you && next,
      ],
    );
  }

  function openStandings() {
    if (onward) {
      close();
      return onward.open();
    }
    const state = current();
    const { room, you } = state;
    const names = scorerNames(room).map((name, seat) =>
      room.abandoned.includes(seat) ? t("common.abandoned", { name }) : name,
    );
    const winners = room.standings.filter(({ place }) => place === 1).flatMap(({ seats }) => seats);
    const mood = !you ? "neutral" : winners.includes(you.seat) ? "win" : "loss";
    const title =
      mood === "win"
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
        el(
          "span",
          { class: "faces" },
          seats.map((seat) => seatFace(room.seats, seat)),
        ),
        el("bdi", {}, seats.map((seat) => names[seat]).join(" + ")),
        el("b", {}, points(total), el("small", {}, ` ${t("table.points")}`)),
      ),
    );
    open(
      "standings",
      mood,
      title,
      [el("ol", {}, rows), room.matched && you && ratingLine(room.code), outOfTime(state)],
      [
        el("a", { class: "button", href: root }, t("common.home")),
        reviewLink(state),
        sheetButton(state),
        room.tournament
          ? tournamentLink(room.tournament, "primary")
          : room.matched
            ? again
            : (you || room.rematch) && rematch,
      ],
    );
    if (isNews) sound(mood === "win" ? "grand_win" : mood);
    if (isNews && mood === "win") dialog?.append(confetti(40));
    isNews = false;
  }

  /** @type {(state: TableState, previous: TableState | null) => void} */
  function follow(state, previous) {
    const { room } = state;
    if (!isHandOver(state) || room.status === "dealing" || (room.practice && !onward)) return close();
    label();
    if (!previous) (room.status === "finished" ? openStandings : openResult)();
    else if (room.result && (!previous.room.result || previous.room.hand !== room.hand)) {
      close();
      isNews = room.status === "finished";
      endFinale = playFinale(state, endingOf(state, room.result), openResult);
    }
  }

  /** A practice table shows no ending until this is called. @param {Onward} given */
  function leadTo(given) {
    onward = given;
    follow(current(), null);
  }

  return { follow, leadTo, openResult, openStandings, ready, isOpen: () => Boolean(dialog?.open) };
}

/** @type {(state: TableState, result: ResultView) => HTMLElement} */
function resultTable(state, { racks, scores }) {
  const { room, board } = state;
  const seats = seatsIn(room, room.hand);
  const rows = seatNames(seats).map((name, seat) =>
    el(
      "li",
      { class: playedIt(state, seat) && "own", "data-kind": scores[seat].kind },
      scores[seat].kind === "finished" ? heroOf(state, seat) : seatFace(seats, seat),
      el("bdi", { class: "result-name" }, name),
      tileRow(racks[seat], board?.okey),
      el("div", { class: "result-sum" }, scoreElement(scores[seat])),
      el(
        "div",
        { class: "result-score" },
        el("b", {}, points(scores[seat].total)),
        room.hand > 1 && el("small", {}, t("table.sum_so_far", { points: points(room.totals[seat]) })),
      ),
    ),
  );
  return el("ul", {}, rows);
}

/** Why a tournament's match had fewer hands than it was to have. @param {TableState} state */
function outOfTime({ room }) {
  const [hand, hands] = [room.sheet.length, room.settings.hands];
  return room.tournament && hand < hands && el("p", {}, t("table.out_of_time", { hand, hands }));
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
