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
  const kept = link.waiting.map((command) => describe(command, pad.settings));
  return [
    link.online === false &&
      el(
        "div",
        { class: "notice", "data-notice": "offline" },
        el("b", {}, link.refusal?.message ?? t(link.keeper ? "pad.offline_keeper" : "pad.offline")),
        kept.length > 0 && el("p", {}, t("pad.waiting", { count: kept.length, last: kept[kept.length - 1] })),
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
