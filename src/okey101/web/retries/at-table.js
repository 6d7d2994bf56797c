// A second try at the table: what to do, and then the verdict.

import { api, Refusal } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { sleep } from "../lib/poll.js";
import { loadStyles } from "../lib/styles.js";
import { tileElement } from "../lib/tile.js";
import { redraw } from "../table/parts.js";
import { verdictPanel } from "./verdict.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @import { Try } from "../protocol.js" */

const WAIT_MS = 1500;
/** Refusals that pass by themselves. */
const PASSING = ["unreachable", "worker_unavailable", "storage_unavailable", "too_many_requests"];

await Promise.all([loadMessages("retry", "reason"), loadStyles("/static/retries/at-table.css")]);

/** @type {import("../table/practice.js").MountPractice} */
export function mount({ root, rack, moves }, connection) {
  const first = /** @type {TableState} */ (connection.state);
  if (!first.you || !first.board) return;
  const task = el("p", { class: "retry-task", role: "status" });
  root.querySelector(".middle")?.append(task);
  root.classList.add("retry");

  let isOver = false;
  connection.onState((state) => {
    if (isOver || state.you?.can.length) return;
    isOver = true;
    task.remove();
    showVerdict(root, connection);
  });
  if (isOver) return;

  const pairs = first.board.openings[first.you.seat]?.kind === "pairs";
  const sort = () => rack.arranged || moves.sort(pairs ? "pairs" : "melds");
  askUntil(connection, () => true).then((found) => {
    connection.onState((state) => redraw(task, hasTaken(found, state), () => taskLine(found, state)));
    if (found.bots_for_people)
      root.querySelector(".tools-right")?.append(el("span", { class: "retry-seats" }, t("retry.seats")));
    // The ring that a drawn tile has in a game.
    rack.fresh ??= rack.pieces.findLast(({ tile }) => tile === found.drawn) ?? null;
    sort();
  }, sort);
}

/** @type {(found: Try, state: TableState) => boolean} */
const hasTaken = ({ offered }, { board }) => Boolean(offered) && board?.phase !== "draw";

/** @type {(found: Try, state: TableState) => import("../lib/dom.js").Child[]} */
function taskLine(found, state) {
  if (hasTaken(found, state)) return [t("retry.task_go_on")];
  const [{ came_back, drawn, offered }, { board }] = [found, state];
  const tile = drawn ?? offered;
  const arrival = drawn ? "drew" : offered ? "offered" : "starts";
  return [
    el("b", {}, t(came_back ? "retry.came_back" : "retry.from_coach")),
    " ",
    el("span", {}, t(offered ? "retry.task_draw" : "retry.task_play")),
    " ",
    el("span", {}, t(`retry.${arrival}`), " ", tile && tileElement(tile, { okey: board?.okey })),
  ];
}

/** @type {(root: HTMLElement, connection: Connection) => Promise<void>} */
async function showVerdict(root, connection) {
  const panel = verdictPanel(/** @type {TableState} */ (connection.state));
  root.toggleAttribute("data-tried", true);
  root.after(panel.node);
  await askUntil(connection, ({ verdict }) => Boolean(verdict), panel.stillWaiting).then(
    panel.show,
    panel.fail,
  );
}

/**
 * Asking again is harmless, so a cut link or a busy coach is waited out.
 * @param {Connection} connection
 * @param {(found: Try) => boolean} isEnough
 * @param {(why: Refusal | null) => void} [waiting]
 * @returns {Promise<Try>}
 */
async function askUntil({ code, token }, isEnough, waiting) {
  for (;;) {
    /** @type {Try | Refusal} */
    const answer = await api(`/api/retries/${code}`, { token }).catch((refusal) => refusal);
    const isRefused = answer instanceof Refusal;
    if (isRefused && !PASSING.includes(answer.code)) throw answer;
    if (!isRefused && isEnough(answer)) return answer;
    waiting?.(isRefused ? answer : null);
    await sleep(WAIT_MS);
  }
}
