// The coach's word on the whole hand, and on the match.

import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatNames } from "../lib/names.js";
import { icon } from "../lib/ui.js";
import { handsTable, splitChart } from "./chart.js";
import { decisionWords } from "./decision.js";
import { meaningText, missedOpenings } from "./meaning.js";
import { movesLine, turnText } from "./moves-line.js";
import { isOwnMistake, partnerOf, sceneOf, sceneToWin } from "./steps.js";

/** @import { Coaching, Summary, Verdict, Walkthrough } from "../protocol.js" */

/** @param {string} text */
export const thinking = (text) => el("p", { class: "thinking", role: "status" }, text);

/**
 * The hand's chart, its mistakes from the dearest down, what was played well, and where the standings mattered.
 * @param {Walkthrough} hand
 * @param {{ hand: number, seat: number }} reviewed
 * @param {Verdict[]} verdicts
 * @param {import("../protocol.js").Split} split
 * @param {(move: number, better: boolean) => void} open
 */
export function handReport(hand, reviewed, verdicts, split, open) {
  /** @param {Verdict} verdict */
  function row(verdict) {
    const { move, played: moves, mistake, praise } = verdict.decision;
    const step = { from: move, to: move + moves.length, seat: reviewed.seat, verdict };
    const played = sceneOf(hand, step, false);
    const toWin = sceneToWin(hand, step);
    const showsBetter = mistake || Boolean(verdict.better && !toWin);
    const compared = [
      el("small", {}, t("coach.played")),
      movesLine(played),
      showsBetter && el("small", {}, t("coach.better")),
      showsBetter && movesLine(sceneOf(hand, step, true)),
      toWin && el("small", {}, t("coach.for_match")),
      toWin && movesLine(toWin),
    ];
    const hook = mistake ? "data-mistake" : praise ? "data-praised" : "data-standings";
    return el(
      "article",
      { class: "decision" },
      decisionWords(el("b", {}, turnText(played)), verdict, { code: hand.table.code, hand: reviewed.hand }),
      el(
        "button",
        { [hook]: move, onclick: () => open(move, mistake) },
        el("span", { class: "compared" }, compared),
        icon("next"),
      ),
    );
  }
  const mistakes = verdicts.filter(isOwnMistake).sort((a, b) => b.decision.loss - a.decision.loss);
  const praised = verdicts.filter(({ decision }) => decision.praise);
  const own = verdicts.filter((verdict) => !verdict.stand_in);
  const byStandings = own.filter(({ decision }) => decision.for_match && !decision.mistake);
  const slips = Math.round(
    own.reduce((sum, { decision }) => sum + (decision.mistake ? 0 : decision.loss), 0),
  );
  const counts = { decisions: own.length, mistakes: mistakes.length };
  const [names, partner] = [seatNames(hand.table.seats), partnerOf(hand, reviewed.seat)];
  const missed = missedOpenings(hand, reviewed.seat, verdicts);
  return [
    splitChart(split, "hand"),
    el("p", { "data-meaning": "hand" }, meaningText(split, "hand", missed)),
    partner !== null &&
      el(
        "p",
        { class: "muted" },
        t("coach.team_points", { name: names[reviewed.seat], partner: names[partner] }),
      ),
    el("h3", {}, mistakes.length ? t("coach.mistakes", counts) : t("coach.no_mistakes", counts)),
    ...mistakes.map(row),
    own.length < verdicts.length &&
      el("p", { class: "muted" }, t("coach.stand_in_about", { count: verdicts.length - own.length })),
    slips > 0 && el("p", { class: "muted" }, t("coach.slips", { points: slips })),
    praised.length > 0 && el("h3", { class: "good" }, t("coach.praises")),
    ...praised.map(row),
    byStandings.length > 0 && el("h3", {}, t("coach.standings")),
    ...byStandings.map(row),
  ];
}

/**
 * @param {Summary} table
 * @param {Coaching} coaching
 * @param {number} current
 * @param {(hand: number) => string} linkTo
 * @param {(hand: number) => boolean} isOwn
 */
export function matchReport({ status, settings }, { hands, match }, current, linkTo, isOwn) {
  const counts = { done: hands.filter(Boolean).length, count: hands.length };
  let title = t("coach.match");
  // More hands may have ended since the table was read.
  if (status !== "finished" && hands.length < settings.hands)
    title = t("coach.match_so_far", { done: hands.length, count: settings.hands });
  if (!hands.every((_, index) => isOwn(index + 1))) title = t("coach.match_own_hands");
  return [
    el("h2", {}, title),
    match ? splitChart(match, "match") : thinking(t("coach.match_progress", counts)),
    match && el("p", { "data-meaning": "match" }, meaningText(match, "match")),
    handsTable(hands, current, linkTo, isOwn),
  ];
}

export function explanation() {
  const terms = ["deal", "luck", "skill"].map((part) =>
    el("p", {}, el("b", {}, t(`coach.part_${part}`), ": "), t(`coach.about_${part}`)),
  );
  return el(
    "details",
    { class: "card" },
    el("summary", {}, t("coach.about")),
    el(
      "div",
      { class: "stack" },
      el("p", {}, t("coach.about_points")),
      terms,
      el("p", {}, t("coach.about_mistakes")),
    ),
  );
}
