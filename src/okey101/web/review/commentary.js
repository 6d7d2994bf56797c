// What happened in a step, and what the coach makes of it.

import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatNames } from "../lib/names.js";
import { fineSentence, points, scoreReasons } from "../lib/score.js";
import { icon } from "../lib/ui.js";
import { decisionWords } from "./decision.js";
import { playedForMatch } from "./for-match.js";
import { movesLine } from "./moves-line.js";
import { partnerOf, sceneOf, sceneToWin } from "./steps.js";

/** @import { Verdict, Walkthrough } from "../protocol.js" */
/** @import { Step } from "./steps.js" */

/**
 * @param {Walkthrough} hand
 * @param {{ hand: number, seat: number }} reviewed
 * @param {Step} step
 * @param {boolean} better whether the table shows the coach's moves
 * @param {(better: boolean) => void} show
 */
export function commentary(hand, reviewed, step, better, show) {
  const names = seatNames(hand.table.seats);
  const played = sceneOf(hand, step, false);
  if (step.seat === null && step.from > 0) return ending(hand, reviewed.seat);
  if (step.seat === null) {
    const { dealer, on_turn: starter } = played.board;
    return [
      el("h2", {}, t("coach.deal")),
      el("p", {}, t("coach.deal_told", { dealer: names[dealer], starter: names[starter] })),
    ];
  }

  const fines = played.board.fines
    .slice(played.before.board.fines.length)
    .map((fine) =>
      el("p", { class: fine.points < 0 ? "good" : "bad" }, fineSentence(fine, names[fine.seat])),
    );
  const told = [movesLine(played), ...fines];
  const { verdict } = step;
  if (!verdict) return [el("h2", {}, names[step.seat]), ...told];
  if (verdict.stand_in) return [el("h2", { "data-judged": "stand-in" }, t("coach.stand_in_played")), ...told];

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
      movesLine(sceneOf(hand, step, isBetter)),
    );
  const toWin = sceneToWin(hand, step);
  return [
    ...decisionWords(judgement(verdict), verdict, { code: hand.table.code, hand: reviewed.hand }),
    ...(verdict.better ? [option(false), option(true)] : told),
    toWin && el("p", { "data-to-win": true }, el("small", {}, t("coach.for_match")), " ", movesLine(toWin)),
  ];
}

/** @param {Verdict} verdict */
function judgement({ decision, better }) {
  if (decision.mistake)
    return el("h2", { class: "bad", "data-judged": "mistake" }, icon("warning"), t("coach.mistake"));
  if (decision.praise)
    return el("h2", { class: "good", "data-judged": "praised" }, icon("cup"), t("coach.praised"));
  if (better) return el("h2", { "data-judged": "close" }, t("coach.close_call"));
  if (playedForMatch(decision))
    return el("h2", { class: "good", "data-judged": "match" }, icon("cup"), t("coach.right_for_match"));
  if (decision.for_match)
    return el("h2", { "data-judged": "points" }, icon("check"), t("coach.right_for_points"));
  return el("h2", { class: "good", "data-judged": "best" }, icon("check"), t("coach.best"));
}

/**
 * How the hand ended, and what the seat and its partner scored.
 * @param {Walkthrough} hand
 * @param {number} reviewed
 */
function ending(hand, reviewed) {
  const { scores } = hand;
  const names = seatNames(hand.table.seats);
  const finisher = scores.findIndex(({ kind }) => kind === "finished");
  const partner = partnerOf(hand, reviewed);
  /** @param {number} seat */
  function scoreOf(seat) {
    const reasons = scoreReasons(scores[seat]);
    return el(
      "p",
      {},
      `${names[seat]}: `,
      el("b", {}, points(scores[seat].total)),
      el("span", { class: "score-reasons" }, ` · ${reasons.join(" · ")}`),
    );
  }
  return [
    el("h2", {}, finisher < 0 ? t("coach.stock_ran_out") : t("coach.finished", { name: names[finisher] })),
    scoreOf(reviewed),
    partner !== null && scoreOf(partner),
    partner !== null &&
      el(
        "p",
        {},
        `${t("coach.team")}: `,
        el("b", {}, points(scores[reviewed].total + scores[partner].total)),
      ),
  ];
}
