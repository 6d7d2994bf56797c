// What the report and the stepper both say of a decision.

import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/ui.js";
import { tryAgainButton } from "../retries/button.js";
import { forMatchText } from "./for-match.js";
import { intervalText, lossText } from "./loss.js";
import { reasonText } from "./reason.js";

/** @import { Verdict } from "../protocol.js" */

/**
 * The heading with the loss and the way to try again, and under it the coach's sentence.
 * @param {HTMLElement} heading
 * @param {Verdict} verdict on a turn that the player played
 * @param {{ code: string, hand: number }} where
 */
export function decisionWords(heading, { decision, better, hinted }, { code, hand }) {
  const { move, mistake, praise } = decision;
  const interval = intervalText(decision);
  const loss = el(
    "button",
    {
      class: mistake ? "loss bad" : "loss",
      "data-action": "interval",
      title: interval,
      onclick: () => toast(interval),
    },
    lossText(decision),
  );
  const sentence = (mistake || praise) && reasonText(decision);
  return [
    el(
      "div",
      { class: "decision-head", "data-move": move },
      heading,
      better && !praise && loss,
      mistake && tryAgainButton({ code, hand, move }),
    ),
    (hinted || sentence) &&
      el(
        "p",
        { class: "decision-words" },
        hinted && [el("small", { class: "tag", "data-hinted": true }, t("coach.hinted")), " "],
        sentence && el("span", { class: "why" }, sentence),
      ),
    decision.for_match &&
      el(
        "p",
        { class: "decision-words", "data-for-match": decision.for_match.position },
        forMatchText(decision),
      ),
  ];
}
