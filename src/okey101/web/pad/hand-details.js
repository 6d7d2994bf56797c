import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { refresh } from "../lib/refresh.js";
import { fineSentence, points, scoreElement } from "../lib/score.js";
import { onlyOnce } from "../lib/taps.js";
import { confirmDialog, icon, iconButton, openDialog, toast } from "../lib/ui.js";
import { openEntryForm } from "./entry-form.js";
import { fineGrid } from "./fines.js";
import { entriesOf } from "./outlook.js";

/** @import { PadView } from "../protocol.js" */
/** @import { PadLink } from "./link.js" */

/**
 * Each score of a written hand as a sum that can be checked.
 * @param {PadView} pad
 * @param {number} hand
 */
export function sumsElement(pad, hand) {
  const rows = pad.hands[hand - 1].scores?.map((score, seat) =>
    el(
      "li",
      {},
      el("b", {}, pad.settings.names[seat]),
      el("b", {}, points(score.total)),
      scoreElement(score),
    ),
  );
  return rows && el("ul", { class: "sums" }, rows);
}

/**
 * @param {PadLink} link
 * @param {number} hand
 * @param {boolean} written
 */
export function entryButton(link, hand, written) {
  const onclick = () => link.pad && openEntryForm(link, link.pad, hand);
  return el(
    "button",
    { class: !written && "primary", "data-action": written ? "correct-hand" : "write-hand", onclick },
    icon("edit"),
    written ? t("pad.correct") : t("pad.write_hand", { hand }),
  );
}

/**
 * All of one hand, kept up to date. The keeper can change any of it here.
 * @param {PadLink} link
 * @param {number} hand
 */
export function openHand(link, hand) {
  const body = el("div", { class: "stack" });
  const dialog = openDialog(t("pad.hand_number", { hand }), body);
  const stop = link.watch(() => {
    if (link.pad?.hands[hand - 1]) refresh(body, details(link, link.pad, hand));
    else dialog.close();
  });
  dialog.addEventListener("close", stop);
}

/**
 * @param {PadLink} link
 * @param {PadView} pad
 * @param {number} hand
 */
function details(link, pad, hand) {
  const { names } = pad.settings;
  const { dealer, fines } = pad.hands[hand - 1];
  const written = Boolean(entriesOf(pad, link.waiting, hand));

  async function erase() {
    if (await confirmDialog(t("pad.erase"), t("pad.erase_question", { hand }), t("pad.erase")))
      link.send({ type: "erase_hand", hand }).catch(toast);
  }

  const fineLines = Object.entries(fines).map(([id, fine]) => {
    const sentence = fineSentence(fine, names[fine.seat]);
    const remove = iconButton("close", t("pad.erase_fine", { fine: sentence }), () => {});
    // The next fine's cross moves under the finger, so the second half of a double tap must miss it.
    remove.addEventListener("click", (event) => {
      onlyOnce(event);
      link.send({ type: "erase_fine", hand, fine: id }).catch(toast);
    });
    return el("li", { "data-fine-id": id }, el("span", {}, sentence), link.keeper && remove);
  });

  return [
    el("p", { class: "muted" }, t("pad.dealer", { name: names[dealer] })),
    sumsElement(pad, hand),
    link.keeper &&
      el(
        "div",
        { class: "actions" },
        written && el("button", { "data-action": "erase-hand", onclick: erase }, t("pad.erase")),
        entryButton(link, hand, written),
      ),
    el("h3", {}, t("pad.fines")),
    fineLines.length
      ? el("ul", { class: "fine-lines" }, fineLines)
      : el("p", { class: "muted" }, t("pad.no_fines")),
    link.keeper && fineGrid(link, pad, hand),
  ];
}
