import { address, hasServer } from "../lib/address.js";
import { Refusal } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { pageBar } from "../lib/page-bar.js";
import { refresh } from "../lib/refresh.js";
import { iconButton, openDialog } from "../lib/ui.js";
import { linkBox, tableLink } from "../room/invite.js";
import { loadSite } from "../room/site.js";
import { choosers } from "./choosers.js";
import { followCoaching } from "./coaching.js";
import { placeIn, queryOf } from "./place.js";
import { explanation, handReport, matchReport, thinking } from "./report.js";
import { stepper } from "./stepper.js";
import { visit } from "./visit.js";
import { isTableOpen, leadBack } from "./way-back.js";

/** @import { Walkthrough } from "../protocol.js" */
/** @import { Place } from "./place.js" */

/**
 * The coach's page for one seat in one hand. The address always names what is shown, so that a link, a reload
 * and Back all bring the same.
 * @param {Walkthrough} walk
 * @param {Place} first
 * @param {(hand: number) => boolean} isOwn whether the same player had the seat in that hand
 */
export function reviewPage(walk, first, isOwn) {
  const { code, practice } = walk.table;
  const { hand, seat } = first;
  const isDaily = practice?.kind === "daily";
  let place = first;
  let judged = false;
  /** @param {Place} wanted */
  const addressOf = (wanted) => address(`/t/${code}/review${queryOf(wanted)}`);
  /** @param {{ hand?: number, seat?: number }} changes */
  const otherReport = (changes) =>
    addressOf({ hand, seat, move: null, better: false, tab: "report", ...changes });

  /** @param {Partial<Place>} changes */
  function show(changes) {
    place = { ...place, ...changes };
    page.dataset.showing = place.tab;
    for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.dataset.tab === place.tab));
    steps.show(place.move, place.better);
    if (judged) scrollBack();
  }
  /** Back undoes a change of tab, where there are tabs, but not each step. @param {Partial<Place>} changes */
  function go(changes) {
    const isNewTab = changes.tab !== place.tab && tabs[0].offsetParent !== null;
    show(changes);
    save(isNewTab ? "pushState" : "replaceState");
  }
  addEventListener("popstate", () => show({ ...placeIn(location.search), hand, seat }));

  /** @type {(move: number | null, better: boolean) => void} */
  const openStep = (move, better) => go({ tab: "steps", move, better });
  const steps = stepper(walk, { hand, seat }, openStep);
  const tabs = ["report", "steps"].map((tab) =>
    el("button", { "data-tab": tab, onclick: () => go({ tab }) }, t(`coach.tab_${tab}`)),
  );

  const handPart = el("div", { class: "stack" }, thinking(t("coach.thinking")));
  const problem = el("p", { class: "bad", role: "alert", hidden: true });
  const matchPart = el("section", { class: "card stack", "data-match": true, hidden: true });
  const report = el(
    "div",
    { class: "report stack" },
    isTableOpen(code) && el("p", { class: "table-is-open" }, t("coach.table_is_open")),
    el(
      "section",
      { class: "card stack" },
      choosers(walk, first, otherReport),
      handPart,
      problem,
      el(
        "button",
        { class: "primary", "data-action": "steps", onclick: () => openStep(null, false) },
        t("coach.walk"),
      ),
    ),
    matchPart,
    explanation(),
  );

  const { save, scrollBack } = visit(report, () => addressOf(place));

  async function share() {
    const site = await loadSite();
    const link = `${tableLink(site, code)}/review${queryOf(place)}`;
    openDialog(t("coach.share"), linkBox(site, link, t("coach.link"), el("p", {}, t("coach.link_about"))));
  }
  const shareButton = iconButton("link", t("coach.share"), share);
  shareButton.dataset.action = "share";
  const bar = pageBar(
    t(isDaily ? "coach.daily" : "coach.title"),
    { href: `/t/${code}`, label: t("coach.to_table") },
    el("div", { class: "segmented tabs" }, tabs),
    // A practice table may be closed to whoever would get the link.
    hasServer && !practice && shareButton,
  );
  bar.querySelector("a")?.addEventListener("click", (click) => leadBack(click, code));
  const page = el("main", { class: "review" }, bar, steps.table, steps.controls, report);

  followCoaching(code, hand, seat, (news) => {
    problem.hidden = !(news instanceof Refusal);
    if (news instanceof Refusal) return fill(problem, news.message);
    if (news.hands.filter((_, index) => isOwn(index + 1)).length > 1) {
      matchPart.hidden = false;
      refresh(
        matchPart,
        matchReport(walk.table, news, hand, (other) => otherReport({ hand: other }), isOwn),
      );
    }
    const split = news.hands[hand - 1];
    if (news.verdicts && split && !judged) {
      judged = true;
      steps.judge(news.verdicts);
      fill(handPart, handReport(walk, { hand, seat }, news.verdicts, split, openStep));
      scrollBack();
    }
  });

  go(first);
  return page;
}
