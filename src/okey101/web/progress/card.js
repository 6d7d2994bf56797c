// Points lost a hand: a card of the player's page, and all of the static site's own page for it.

import { address } from "../lib/address.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { refresh } from "../lib/refresh.js";
import { followProgress } from "./following.js";
import { botFigures, headline } from "./headline.js";
import { kindsTable } from "./kinds.js";
import { weeksChart, weeksTable } from "./weeks.js";

/** @import { Progress } from "../protocol.js" */

const ABOUT = ["loss", "interval", "counted", "bots"];

/** It fills itself, and again as reviews come. The page loads the messages of the area `progress`. */
export function progressCard() {
  const [status, top, weekRows, kinds] = [el("div"), stack(), el("div"), stack()];
  const leftOut = el("p", { class: "muted", "data-left-out": true, hidden: true });
  // These are never redrawn, so that they stay open and keep the focus.
  const weeks = el("details", { hidden: true }, el("summary", {}, t("progress.weeks_in_figures")), weekRows);
  const paragraphs = ABOUT.map((name) => el("p", {}, t(`progress.about_${name}`)));
  const about = el("details", {}, el("summary", {}, t("progress.about")), stack(paragraphs));

  /** @param {Progress} progress */
  function show({ own, work_on, weeks: played, bots, waiting, left_out }) {
    refresh(
      status,
      waiting > 0 && note({ "data-waiting": waiting }, t("progress.waiting", { count: waiting })),
    );
    if (own) refresh(top, headline(own, bots), botFigures(bots), advice(work_on), weeksChart(played, bots));
    else refresh(top, nothingYet(waiting, botFigures(bots)));
    refresh(weekRows, own && weeksTable(played));
    refresh(kinds, own && kindsTable(own, bots));
    weeks.hidden = !own;
    leftOut.hidden = !left_out;
    leftOut.textContent = t("progress.left_out", { count: left_out });
  }

  followProgress(show, ({ message }) => refresh(status, note({ role: "alert", class: "bad" }, message)));
  return el(
    "section",
    { class: "card stack progress", "data-card": "progress" },
    el("h2", {}, t("progress.heading")),
    [status, top, weeks, kinds, leftOut, about],
  );
}

/** @param {HTMLElement[]} children */
const stack = (children = []) => el("div", { class: "stack" }, children);

/** @type {(attributes: import("../lib/dom.js").Attributes, text: string) => HTMLElement} */
const note = (attributes, text) => el("p", { class: "muted", ...attributes }, text);

/** @param {Progress["work_on"]} kind */
const advice = (kind) =>
  el("p", { class: "work-on", "data-work-on": kind ?? "" }, t(`progress.work_on_${kind ?? "nothing"}`));

/** @type {(waiting: number, bots: HTMLElement) => import("../lib/dom.js").Child[]} */
const nothingYet = (waiting, bots) => [
  el("p", { "data-empty": true }, t(waiting ? "progress.soon" : "progress.empty")),
  bots,
  !waiting && el("a", { class: "button", href: address("/") }, t("progress.play")),
];
