import { el, fill, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { refresh } from "../lib/refresh.js";
import { iconButton } from "../lib/ui.js";
import { commentary } from "./commentary.js";
import { openTable } from "./open-table.js";
import { isOwnMistake, sceneOf, stepsOf } from "./steps.js";

/** @import { Verdict, Walkthrough } from "../protocol.js" */

/**
 * The open table, and the means to step through the hand.
 * @param {Walkthrough} hand
 * @param {{ hand: number, seat: number }} reviewed
 * @param {(move: number | null, better: boolean) => void} onStep asks for a step by its first move; null is the deal
 */
export function stepper(hand, reviewed, onStep) {
  let steps = stepsOf(hand, reviewed.seat, []);
  let index = 0;
  /** It outlasts the wait for the verdicts, which a link to the better turn has to sit through. */
  let better = false;

  const table = el("div", {
    class: "open-table",
    role: "group",
    "aria-label": t("coach.table"),
    tabindex: 0,
  });
  const comment = el("div", { class: "comment", "aria-live": "polite" });
  const slider = el("input", { type: "range", min: 0, "aria-label": t("coach.step") });
  const marks = svg("svg", { "aria-hidden": "true" });
  const back = iconButton("back", t("coach.previous"), () => go(index - 1));
  const next = iconButton("next", t("coach.next"), () => go(index + 1));
  back.dataset.action = "previous";
  next.dataset.action = "next";
  next.classList.replace("icon-button", "primary");
  back.classList.remove("icon-button");
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.altKey || (event.target instanceof Element && event.target.closest("input, select"));
    if (by && !taken && table.offsetParent) go(index + by);
  });

  /**
   * @param {number} wanted
   * @param {boolean} [showBetter]
   */
  function go(wanted, showBetter = false) {
    if (steps[wanted]) onStep(wanted ? steps[wanted].from : null, showBetter);
  }

  function draw() {
    const step = steps[index];
    const scene = sceneOf(hand, step, better);
    fill(table, openTable(hand, reviewed.seat, scene));
    table.toggleAttribute("data-better", scene.isAdvice);
    refresh(
      comment,
      commentary(hand, reviewed, step, better, (showBetter) => go(index, showBetter)),
    );
    slider.max = String(steps.length - 1);
    slider.value = String(index);
    back.disabled = index === 0;
    next.disabled = index === steps.length - 1;
    fit();
  }

  /** A crowded table gets smaller tiles, and scrolls only if the smallest do not fit. */
  function fit() {
    for (const scale of [1, 0.92, 0.84, 0.76]) {
      table.style.setProperty("--scale", String(scale));
      if (table.scrollHeight <= table.clientHeight) return;
    }
    table.querySelector("[data-moving]")?.scrollIntoView({ block: "nearest" });
  }
  new ResizeObserver(fit).observe(table);

  /** @param {number} move */
  const stepWith = (move) => steps.findLastIndex(({ from }) => from <= move);

  return {
    table,
    controls: el(
      "section",
      { class: "card stepper" },
      comment,
      el("div", { class: "step-bar" }, back, el("div", { class: "timeline" }, marks, slider), next),
    ),
    /** @type {(move: number | null, showBetter: boolean) => void} */
    show(move, showBetter) {
      index = move === null ? 0 : stepWith(move);
      better = showBetter;
      draw();
    },
    /** @param {Verdict[]} verdicts */
    judge(verdicts) {
      const { from } = steps[index];
      steps = stepsOf(hand, reviewed.seat, verdicts);
      if (index) index = stepWith(from);
      fill(
        marks,
        steps.map(({ verdict }, place) => verdict && mark(verdict, `${(100 * place) / (steps.length - 1)}%`)),
      );
      draw();
    },
  };
}

/**
 * A decision's sign over the slider. Praise differs from a mistake in shape too, for the colour-blind.
 * @param {Verdict} verdict
 * @param {string} x
 */
function mark(verdict, x) {
  if (verdict.decision.praise)
    return svg("svg", { x, class: "good" }, svg("path", { d: "M0-1l6 6-6 6-6-6z" }));
  const isMistake = isOwnMistake(verdict);
  return svg("circle", { cx: x, cy: 5, r: isMistake ? 5 : 2.5, class: isMistake && "bad" });
}
