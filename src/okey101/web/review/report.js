// The coach's word on the whole hand, and on the match.

import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/ui.js";
import { handsTable, splitChart } from "./chart.js";
import { lossText, movesLine, plainReason, sceneOf, turnText } from "./commentary.js";
import { stepsOf } from "./steps.js";

/** @import { Coaching, Verdict, Walkthrough } from "../protocol.js" */

/** @param {string} text */
export const thinking = (text) => el("p", { class: "thinking", role: "status" }, text);

/**
 * The hand's chart, and its mistakes from the dearest down.
 * @param {Walkthrough} hand
 * @param {number} seat
 * @param {Verdict[]} verdicts
 * @param {import("../protocol.js").Split} split
 * @param {(move: number) => void} open
 */
export function handReport(hand, seat, verdicts, split, open) {
  const mistakes = stepsOf(hand, seat, verdicts)
    .flatMap((step) =>
      step.verdict?.decision.mistake && !step.verdict.stand_in
        ? [{ step, decision: step.verdict.decision }]
        : [],
    )
    .sort((a, b) => b.decision.loss - a.decision.loss);
  const rows = mistakes.map(({ step, decision }) => {
    const played = sceneOf(hand, step, false);
    const reason = plainReason(hand, step);
    return el(
      "button",
      { class: "mistake", "data-mistake": step.from, onclick: () => open(step.from) },
      el(
        "span",
        {},
        el("b", {}, turnText(played), " · ", el("span", { class: "bad" }, lossText(decision))),
        reason && el("span", { class: "why" }, reason),
        el(
          "span",
          { class: "compared" },
          el("small", {}, t("coach.played")),
          movesLine(played, "did"),
          el("small", {}, t("coach.better")),
          movesLine(sceneOf(hand, step, true), "do"),
        ),
      ),
      icon("next"),
    );
  });
  const own = verdicts.filter((verdict) => !verdict.stand_in);
  const slips = Math.round(
    own.reduce((sum, { decision }) => sum + (decision.mistake ? 0 : decision.loss), 0),
  );
  const counts = { decisions: own.length, mistakes: mistakes.length };
  return [
    splitChart(split, "hand"),
    hand.table.settings.teams && el("p", { class: "muted" }, t("coach.team_points")),
    el("h3", {}, mistakes.length ? t("coach.mistakes", counts) : t("coach.no_mistakes", counts)),
    ...rows,
    own.length < verdicts.length &&
      el("p", { class: "muted" }, t("coach.stand_in_about", { count: verdicts.length - own.length })),
    slips > 0 && el("p", { class: "muted" }, t("coach.slips", { points: slips })),
  ];
}

/**
 * @param {Coaching} coaching
 * @param {number} current
 * @param {(hand: number) => string} linkTo
 * @param {(hand: number) => boolean} isOwn
 */
export function matchReport({ hands, match }, current, linkTo, isOwn) {
  const counts = { done: hands.filter(Boolean).length, count: hands.length };
  return [
    el("h2", {}, t("coach.match")),
    match ? splitChart(match, "match") : thinking(t("coach.match_progress", counts)),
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
