import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { confirmDialog } from "../lib/ui.js";
import { openEntryForm } from "./entry-form.js";
import { describe } from "./words.js";

/** @import { PadCommand, PadView, Refused } from "../protocol.js" */
/** @import { PadLink } from "./link.js" */

/**
 * What is not on the pad yet: entries that wait for the link, and those that were refused after a wait.
 * @param {PadLink} link
 * @param {PadView} pad
 */
export function unsentNotices(link, pad) {
  const count = link.waiting.length;
  const why = link.refusal?.code === "no_such_table" ? t("pad.not_found") : link.refusal?.message;
  return [
    link.stalled &&
      el(
        "div",
        { class: "notice", "data-notice": "offline" },
        el("b", {}, why ?? t(link.keeper ? "pad.offline_keeper" : "pad.offline")),
        count > 0 && el("p", {}, t("pad.waiting", { count })),
      ),
    ...link.unsent.map(({ command, refused }) => refused && refusedNotice(link, pad, command, refused)),
  ];
}

/**
 * @param {PadLink} link
 * @param {PadView} pad
 * @param {PadCommand} command
 * @param {Refused} refused
 */
function refusedNotice(link, pad, command, refused) {
  const message = t(`refusal.${refused.error}`, refused.details);
  const change = describe(command, pad.settings);
  const canMend = command.type === "write_hand" && command.hand <= pad.hands.length;

  function mend() {
    if (!canMend || !link.pad) return link.retry(command.id);
    openEntryForm(link, link.pad, command.hand, { entries: command.entries, message });
    link.forget(command.id);
  }

  async function drop() {
    if (await confirmDialog(t("pad.drop"), change, t("pad.drop"))) link.forget(command.id);
  }

  return el(
    "div",
    { class: "notice", "data-notice": "refused", "data-id": command.id },
    el("b", {}, t("pad.refused", { change })),
    el("p", {}, message),
    el(
      "div",
      { class: "actions" },
      el("button", { "data-action": "drop", onclick: drop }, t("pad.drop")),
      el(
        "button",
        { class: "primary", "data-action": "mend", onclick: mend },
        t(canMend ? "pad.correct" : "pad.retry"),
      ),
    ),
  );
}
