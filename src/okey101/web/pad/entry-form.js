import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openDialog, toast } from "../lib/ui.js";
import { draftOf, entryOf, keepDraft, lineOf } from "./drafts.js";
import { hasRack, lineElement } from "./entry-line.js";
import { entriesOf } from "./outlook.js";
import { rackKeys } from "./rack-keys.js";

/** @import { Entry, PadView } from "../protocol.js" */
/** @import { Line } from "./drafts.js" */
/** @import { PadLink } from "./link.js" */

/**
 * Asks how a hand ended. Every tap is stored, so closing the form or the page loses nothing.
 * @param {PadLink} link
 * @param {PadView} pad
 * @param {number} hand
 * @param {{ entries: Entry[], message: string }} [refused] an earlier attempt, to mend
 */
export function openEntryForm(link, pad, hand, refused) {
  const { names } = pad.settings;
  let written = entriesOf(pad, link.waiting, hand);
  const lines =
    refused?.entries.map(lineOf) ??
    draftOf(link.code, hand, written) ??
    names.map((_, seat) => lineOf(written?.[seat] ?? {}));
  /** The line that the keypad writes in. @type {Line | undefined} */
  let active = lines.find(hasRack);

  const rows = lines.map((line, seat) => lineElement(line, seat, names[seat], () => change(line)));
  const problem = el("p", { class: "bad", role: "alert" }, refused?.message);
  const keys = rackKeys((edit) => {
    if (!active) return;
    active.left = edit(active.left);
    change(active);
  });
  const save = el("button", { class: "primary", "data-action": "save-hand" }, t("pad.save"));

  /** @param {Line} line */
  function change(line) {
    active = hasRack(line) ? line : undefined;
    problem.textContent = "";
    keepDraft(link.code, hand, written, lines);
    show();
  }

  function show() {
    for (const [seat, row] of rows.entries()) row.show(lines[seat] === active);
    keys.node.disabled = keys.rubOut.disabled = !active;
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    save.disabled = true;
    save.textContent = t("pad.sending");
    try {
      const [a, b, c, d] = lines.map((line, seat) => entryOf(line, names[seat]));
      keepDraft(link.code, hand, written, null);
      await link.send({ type: "write_hand", hand, entries: [a, b, c, d], correction: Boolean(written) });
      dialog.close();
    } catch (error) {
      const { code, message, details } = /** @type {import("../lib/api.js").Refusal} */ (error);
      written = entriesOf(link.pad ?? pad, link.waiting, hand);
      keepDraft(link.code, hand, written, lines);
      save.textContent = t(code === "hand_already_written" ? "pad.overwrite" : "pad.save");
      problem.textContent = message;
      active = lines.find((line, seat) => names[seat] === details?.name && hasRack(line)) ?? active;
      show();
      if (!dialog.open) toast(error);
      save.disabled = false;
    }
  }

  const dialog = openDialog(
    t(written ? "pad.correct_hand" : "pad.how_it_ended", { hand }),
    el(
      "form",
      { onsubmit },
      // The form grows upwards, so a message up here moves no button.
      problem,
      el(
        "div",
        { class: "lines" },
        rows.map((row) => row.node),
      ),
      keys.node,
      el("div", { class: "actions" }, keys.mode, keys.rubOut, save),
    ),
  );
  dialog.classList.add("entry-form");
  if (refused) keepDraft(link.code, hand, written, lines);
  show();
}
