// What happened in a step, and what the coach makes of it.

import { el } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { seatName } from "../lib/names.js";
import { fineSentence, points, scoreReasons } from "../lib/score.js";
import { tileElement } from "../lib/tile.js";
import { icon } from "../lib/ui.js";
import { arrival } from "./steps.js";

/** @import { Decision, Walkthrough } from "../protocol.js" */
/** @import { Scene } from "./open-table.js" */
/** @import { Step } from "./steps.js" */

/**
 * A step as it was played, or with the coach's moves where it has better ones.
 * @param {Walkthrough} hand
 * @param {Step} step
 * @param {boolean} better
 * @returns {Scene}
 */
export function sceneOf({ positions, moves }, { from, to, verdict }, better) {
  const before = positions[from];
  return better && verdict?.better
    ? { before, moves: verdict.decision.best, board: verdict.better }
    : { before, moves: moves.slice(from, to), board: positions[to].board };
}

/**
 * The moves in a few words each, with their tiles drawn.
 * @param {Scene} scene
 * @param {"did" | "do"} mood told, or advised
 */
export function movesLine({ before, moves, board }, mood) {
  const firstLay = moves.find((move) => move.do === "lay");
  const pieces = moves.map((move, index) => {
    const opening = move === firstLay && !before.board.openings[move.seat] && board.openings[move.seat];
    let words = t(`coach.${mood}_${move.do}`, { count: move.do === "lay" ? move.melds.length : 0 });
    if (opening) words = t(`coach.${mood}_open_${opening.kind}`, { size: opening.size });
    if (move.do === "add" && moves[index - 1]?.do === "add") words = "";
    // Advice is given before the draw, and must not seem to know the tile.
    const unseen = mood === "do" && move.do === "draw";
    const tile = "tile" in move ? move.tile : !unseen && arrival(move, before);
    return el(
      "span",
      { class: words && "move" },
      words,
      " ",
      tile && tileElement(tile, { okey: board.okey }),
    );
  });
  return el("span", { class: "moves" }, pieces);
}

/**
 * Such as "Turn 3", counted for each player.
 * @param {Scene} scene
 */
export const turnText = ({ before }) => t("coach.turn", { turn: Math.floor(before.board.turn / 4) + 1 });

/** @param {Decision} decision */
export function lossText({ loss, ci95 }) {
  const { format } = new Intl.NumberFormat(language, { maximumFractionDigits: loss < 10 ? 1 : 0 });
  return t("coach.loss", { loss: format(loss), ci95: format(ci95) });
}

/**
 * What plainly sets the coach's moves apart from those played, if anything does.
 * @param {Walkthrough} hand
 * @param {Step} step
 */
export function plainReason(hand, step) {
  const [played, better] = [sceneOf(hand, step, false), sceneOf(hand, step, true)];
  const { seat } = played.moves[0];
  /** @type {(scene: Scene, sign: number) => import("../protocol.js").Fine | undefined} */
  const fine = ({ before, board }, sign) =>
    board.fines.slice(before.board.fines.length).find((each) => each.seat === seat && each.points * sign > 0);
  const paid = fine(played, 1);
  if (paid && !fine(better, 1)) return fineSentence(paid, seatName(hand.table.seats, seat));
  // A turn that stops at its draw has yet to show what it makes of the tile.
  if ([played, better].some(({ moves }) => moves.at(-1)?.do !== "discard")) return null;
  if (!better.board.rack_sizes[seat] && played.board.rack_sizes[seat]) return t("coach.why_finish");
  if (fine(better, -1) && !fine(played, -1)) return t("coach.why_show");
  const [opened, opens] = [played, better].map(({ board }) => Boolean(board.openings[seat]));
  return opened === opens ? null : t(opens ? "coach.why_open" : "coach.why_wait");
}

/**
 * @param {Walkthrough} hand
 * @param {number} reviewed
 * @param {Step} step
 * @param {boolean} better whether the table shows the coach's moves
 * @param {(better: boolean) => void} show
 */
export function commentary(hand, reviewed, step, better, show) {
  const name = (/** @type {number} */ seat) => seatName(hand.table.seats, seat);
  const played = sceneOf(hand, step, false);
  if (step.seat === null && step.from === 0) {
    const { dealer, on_turn: starter } = played.board;
    return [
      el("h2", {}, t("coach.deal")),
      el("p", {}, t("coach.deal_told", { dealer: name(dealer), starter: name(starter) })),
    ];
  }
  if (step.seat === null) {
    const score = hand.scores[reviewed];
    const finisher = hand.scores.findIndex(({ kind }) => kind === "finished");
    return [
      el("h2", {}, finisher < 0 ? t("coach.stock_ran_out") : t("coach.finished", { name: name(finisher) })),
      el("p", {}, `${name(reviewed)}: `, el("b", {}, points(score.total))),
      el("p", { class: "score-reasons" }, scoreReasons(score).join(" · ")),
    ];
  }

  const fines = played.board.fines
    .slice(played.before.board.fines.length)
    .map((fine) => el("p", { class: fine.points < 0 ? "good" : "bad" }, fineSentence(fine, name(fine.seat))));
  const { verdict } = step;
  if (!verdict) return [el("h2", {}, name(step.seat)), movesLine(played, "did"), ...fines];
  if (verdict.stand_in)
    return [
      el("h2", { "data-judged": "stand-in" }, t("coach.stand_in_played")),
      movesLine(played, "did"),
      ...fines,
    ];
  if (!verdict.better) {
    const heading = el("h2", { class: "good", "data-judged": "best" }, icon("check"), t("coach.best"));
    return [heading, movesLine(played, "did"), ...fines];
  }

  /** @param {boolean} isBetter */
  const option = (isBetter) =>
    el(
      "button",
      {
        class: "option",
        "aria-pressed": String(isBetter === better),
        "data-show": isBetter ? "better" : "played",
        onclick: () => show(isBetter),
      },
      el("small", {}, isBetter ? t("coach.better") : t("coach.played")),
      movesLine(sceneOf(hand, step, isBetter), isBetter ? "do" : "did"),
    );
  const { mistake } = verdict.decision;
  const reason = mistake && plainReason(hand, step);
  return [
    el(
      "h2",
      { class: mistake && "bad", "data-judged": mistake ? "mistake" : "close" },
      mistake && icon("warning"),
      mistake ? t("coach.mistake") : t("coach.close_call"),
      el("small", { class: "loss" }, lossText(verdict.decision)),
    ),
    reason && el("p", { class: "why" }, reason),
    option(false),
    option(true),
  ];
}
