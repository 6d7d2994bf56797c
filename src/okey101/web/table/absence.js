// Others' absence and one's own: calling the clock, a match on hold, and what was played in one's place.

import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { levelOf } from "../lib/names.js";
import { openDialog, toast } from "../lib/ui.js";
import { isOwnTurn, tilesIn } from "./parts.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @import { MissedTurn } from "../protocol.js" */

/** How long a turn has lasted before the others are offered the clock. */
const SLOW_SECONDS = 20;
const TURNS_SHOWN = 8;

/** The names of those for whom a match on hold waits. @param {TableState} state */
export const absentNames = ({ room }) =>
  room.seats.flatMap((sitter) => (sitter && !sitter.online ? [sitter.name] : []));

/**
 * @param {Connection} connection
 * @param {() => void} changed called when the clock comes on offer
 */
export function slowTurns(connection, changed) {
  let [turn, began, isSlow] = ["", 0, false];
  function check() {
    const was = isSlow;
    isSlow = connection.now() - began > SLOW_SECONDS;
    return isSlow && !was;
  }
  setInterval(() => turn && check() && changed(), 1000);

  connection.onState((state, previous) => {
    const { room, board } = state;
    const now = board ? `${room.hand} ${board.turn} ${room.paused}` : "";
    if (now !== turn) [turn, began] = [now, state.now];
    check();
    const wasCalled = !room.settings.clock && isOwnTurn(state) && state.deadline && !previous?.deadline;
    if (wasCalled) toast(t("table.clock_called"), "bad");
  });

  return {
    /** @param {TableState} state */
    canCall({ room, board, you, deadline }) {
      const sitter = board && room.status === "playing" ? room.seats[board.on_turn] : null;
      const isOther = you && sitter && !levelOf(sitter) && !sitter.stand_in && board?.on_turn !== you.seat;
      return Boolean(isSlow && isOther && !deadline && !room.on_hold);
    },
    call: () => connection.send({ type: "call_clock", step: connection.state?.step ?? 0 }).catch(toast),
  };
}

/**
 * Tells a player who comes back, by a new connection, a tap or a look at the page, what was played for them.
 * @param {Connection} connection
 */
export function tellMissedTurns(connection) {
  async function ask() {
    const { state } = connection;
    if (!state?.you || !state.room.hand || document.hidden || state.room.seats[state.you.seat]?.stand_in)
      return;
    /** @type {{ turns: MissedTurn[] }} */
    const { turns } = await connection.send({ type: "catch_up" }).catch(() => ({ turns: [] }));
    const latest = JSON.stringify([connection.code, turns.length, turns.at(-1)?.moves[0]]);
    if (!turns.length || recall("missed-told", "") === latest) return;
    remember("missed-told", latest);
    showTurns(turns);
  }

  let isBack = true;
  connection.onStatus(() => {
    isBack ||= !connection.online;
  });
  connection.onState(({ room, you }) => {
    const hasStandIn = Boolean(you && room.seats[you.seat]?.stand_in);
    if (isBack && !hasStandIn) ask();
    isBack = hasStandIn;
  });
  document.addEventListener("visibilitychange", ask);
}

/** @param {MissedTurn[]} turns */
function showTurns(turns) {
  const lines = turns.slice(-TURNS_SHOWN).map(({ hand, moves, got }) => {
    const words = moves.map((move) =>
      t(`table.missed_${move.do}`, {
        tile: ("tile" in move ? move.tile : got) ?? "fake",
        tiles: move.do === "lay" ? move.melds.flatMap(tilesIn) : [],
      }),
    );
    return el("li", {}, el("b", {}, t("table.hand", { hand }), ": "), words.join(" · "));
  });
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.missed"))?.close();
  const dialog = openDialog(
    t("table.missed"),
    el(
      "p",
      {},
      t(turns.length > lines.length ? "table.missed_latest" : "table.missed_about", { count: turns.length }),
    ),
    el("ul", {}, lines),
    el(
      "button",
      { class: "primary", "data-action": "carry-on", onclick: () => dialog.close() },
      t("table.carry_on"),
    ),
  );
  dialog.classList.add("missed");
}
