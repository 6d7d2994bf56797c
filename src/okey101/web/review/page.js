import { address, hasServer } from "../lib/address.js";
import { Refusal } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatNames } from "../lib/names.js";
import { pageBar } from "../lib/page-bar.js";
import { refresh } from "../lib/refresh.js";
import { iconButton, openDialog } from "../lib/ui.js";
import { linkBox, tableLink } from "../room/invite.js";
import { loadSite } from "../room/site.js";
import { followCoaching } from "./coaching.js";
import { explanation, handReport, matchReport, thinking } from "./report.js";
import { stepper } from "./stepper.js";

/** @import { Walkthrough } from "../protocol.js" */

/**
 * The coach's page for one seat in one hand. The address always names what is shown, so it can be shared.
 * @param {Walkthrough} walk
 * @param {{ hand: number, seat: number, move: number | null }} shown
 * @param {(hand: number) => boolean} isOwn whether the same player had the seat in that hand
 */
export function reviewPage(walk, shown, isOwn) {
  const { code, seats, sheet } = walk.table;
  const { hand, seat } = shown;
  /** @param {Partial<typeof shown>} changes */
  function addressWith(changes) {
    const wanted = Object.entries({ hand, seat, ...changes }).filter(([, value]) => value !== null);
    return address(`/t/${code}/review?${wanted.map((pair) => pair.join("=")).join("&")}`);
  }
  const steps = stepper(walk, seat, (move) => history.replaceState(null, "", addressWith({ move })));

  const tabs = ["report", "steps"].map((name) =>
    el("button", { "data-tab": name, onclick: () => openTab(name) }, t(`coach.tab_${name}`)),
  );
  /** @param {string} name only small screens have to choose */
  function openTab(name) {
    page.dataset.showing = name;
    for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.dataset.tab === name));
  }

  /** @type {(name: "hand" | "seat", first: number, texts: string[]) => HTMLElement} */
  const chooser = (name, first, texts) =>
    el(
      "select",
      {
        name,
        autocomplete: "off",
        "aria-label": t(`coach.choose_${name}`),
        onchange: (event) => location.replace(addressWith({ [name]: Number(event.target.value) })),
      },
      texts.map((text, index) =>
        el("option", { value: first + index, selected: first + index === shown[name] }, text),
      ),
    );
  const handNames = sheet.map((_, index) => t("coach.hand", { hand: index + 1 }));
  const handPart = el("div", { class: "stack" }, thinking(t("coach.thinking")));
  const problem = el("p", { class: "bad", role: "alert", hidden: true });
  const matchPart = el("section", { class: "card stack", hidden: true });
  const report = el(
    "div",
    { class: "report stack" },
    el(
      "section",
      { class: "card stack" },
      el("div", { class: "choosers" }, chooser("hand", 1, handNames), chooser("seat", 0, seatNames(seats))),
      handPart,
      problem,
      el(
        "button",
        { class: "primary", "data-action": "steps", onclick: () => openTab("steps") },
        t("coach.walk"),
      ),
    ),
    matchPart,
    explanation(),
  );

  async function share() {
    const site = await loadSite();
    const link = `${tableLink(site, code)}/review${location.search}`;
    openDialog(t("coach.share"), linkBox(site, link, t("coach.link"), el("p", {}, t("coach.link_about"))));
  }
  const shareButton = iconButton("link", t("coach.share"), share);
  shareButton.dataset.action = "share";
  const back = { href: `/t/${code}`, label: t("coach.to_table") };
  const bar = pageBar(
    t("coach.title"),
    back,
    el("div", { class: "segmented tabs" }, tabs),
    hasServer && shareButton,
  );
  const page = el("main", { class: "review" }, bar, steps.table, steps.controls, report);

  /** @param {number} move */
  function openMistake(move) {
    openTab("steps");
    steps.showMove(move, true);
  }

  let judged = false;
  followCoaching(code, hand, seat, (news) => {
    problem.hidden = !(news instanceof Refusal);
    if (news instanceof Refusal) return fill(problem, news.message);
    const split = news.hands[hand - 1];
    if (news.verdicts && split && !judged) {
      judged = true;
      steps.judge(news.verdicts);
      fill(handPart, handReport(walk, seat, news.verdicts, split, openMistake));
    }
    matchPart.hidden = news.hands.filter((_, index) => isOwn(index + 1)).length < 2;
    refresh(
      matchPart,
      matchReport(news, hand, (other) => addressWith({ hand: other }), isOwn),
    );
  });

  openTab(shown.move === null ? "report" : "steps");
  history.replaceState(null, "", addressWith({}));
  if (shown.move !== null) steps.showMove(shown.move);
  return page;
}
