import { el, fill, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { refresh } from "../lib/refresh.js";
import { iconButton } from "../lib/ui.js";
import { commentary, sceneOf } from "./commentary.js";
import { openTable } from "./open-table.js";
import { stepsOf } from "./steps.js";

/** @import { Verdict, Walkthrough } from "../protocol.js" */

/**
 * The open table, and the means to step through the hand.
 * @param {Walkthrough} hand
 * @param {number} reviewed
 * @param {(move: number | null) => void} onStep gets the first move of the step shown; null for the deal
 */
export function stepper(hand, reviewed, onStep) {
  let steps = stepsOf(hand, reviewed, []);
  let index = 0;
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
    index = Math.max(0, Math.min(steps.length - 1, wanted));
    better = showBetter && Boolean(steps[index].verdict?.better);
    draw();
    onStep(index ? steps[index].from : null);
  }

  function draw() {
    const step = steps[index];
    fill(table, openTable(hand, reviewed, sceneOf(hand, step, better)));
    table.toggleAttribute("data-better", better);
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

  draw();
  return {
    table,
    controls: el(
      "section",
      { class: "card stepper" },
      comment,
      el("div", { class: "step-bar" }, back, el("div", { class: "timeline" }, marks, slider), next),
    ),
    /** @type {(move: number, showBetter?: boolean) => void} */
    showMove: (move, showBetter) => go(stepWith(move), showBetter),
    /** @param {Verdict[]} verdicts */
    judge(verdicts) {
      const { from } = steps[index];
      steps = stepsOf(hand, reviewed, verdicts);
      if (index) index = stepWith(from);
      const dots = steps.map(({ verdict }, place) => {
        const mistake = verdict?.decision.mistake && !verdict.stand_in;
        const cx = `${(100 * place) / (steps.length - 1)}%`;
        return verdict && svg("circle", { cx, cy: 5, r: mistake ? 5 : 2.5, class: mistake && "bad" });
      });
      fill(marks, dots);
      draw();
    },
  };
}
