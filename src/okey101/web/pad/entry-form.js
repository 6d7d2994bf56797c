import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { keypad, NUMBERS, numberKey, okeyKey } from "../lib/keypad.js";
import { icon, openDialog, toast } from "../lib/ui.js";
import { draftOf, entryOf, keepDraft, lineOf, wordsOf } from "./drafts.js";
import { entriesOf } from "./outlook.js";

/** @import { Entry, PadView } from "../protocol.js" */
/** @import { Line } from "./drafts.js" */
/** @import { PadLink } from "./link.js" */

const STATES = /** @type {const} */ (["unopened", "melds", "pairs", "finished"]);
const WAYS = /** @type {const} */ (["with_okey", "elden", "from_pairs"]);

/**
 * Asks how a hand ended. Every tap is stored, so closing the form or the page loses nothing.
 * @param {PadLink} link
 * @param {PadView} pad
 * @param {number} hand
 * @param {{ entries: Entry[], message: string }} [refused] an earlier attempt, to mend
 */
export function openEntryForm(link, pad, hand, refused) {
  const { names } = pad.settings;
  const written = entriesOf(pad, link.waiting, hand);
  const lines =
    refused?.entries.map(lineOf) ??
    draftOf(link.code, hand, written) ??
    names.map((_, seat) => lineOf(written?.[seat] ?? {}));
  /** The line that the keypad writes in. @type {Line | undefined} */
  let active = lines.find(hasRack);

  const rows = lines.map((line, seat) => lineElement(line, seat, names[seat], () => change(line)));
  const problem = el("p", { class: "bad", role: "alert" }, refused?.message);
  const keys = keypad(t("pad.keypad"), [...NUMBERS.map(numberKey), okeyKey()], (key) =>
    retype((words) => [...words, key]),
  );
  const rubOut = el(
    "button",
    { type: "button", "data-action": "rub-out", onclick: () => retype((words) => words.slice(0, -1)) },
    icon("back"),
    t("pad.rub_out"),
  );
  const save = el("button", { class: "primary", "data-action": "save-hand" }, t("pad.save"));

  /** @param {(words: string[]) => string[]} edit */
  function retype(edit) {
    if (!active) return;
    active.left = edit(wordsOf(active.left)).join(" + ");
    change(active);
  }

  /** @param {Line} line */
  function change(line) {
    active = hasRack(line) ? line : undefined;
    problem.textContent = "";
    keepDraft(link.code, hand, written, lines);
    show();
  }

  function show() {
    for (const [seat, row] of rows.entries()) row.show(lines[seat] === active);
    for (const key of [...keys.querySelectorAll("button"), rubOut]) key.disabled = !active;
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    save.disabled = true;
    try {
      const [a, b, c, d] = lines.map((line, seat) => entryOf(line, names[seat]));
      keepDraft(link.code, hand, written, null);
      await link.send({ type: "write_hand", hand, entries: [a, b, c, d], correction: Boolean(written) });
      dialog.close();
    } catch (error) {
      keepDraft(link.code, hand, entriesOf(link.pad ?? pad, link.waiting, hand), lines);
      problem.textContent = /** @type {Error} */ (error).message;
      if (!dialog.open) toast(error);
      save.disabled = false;
    }
  }

  const dialog = openDialog(
    t(written ? "pad.correct_hand" : "pad.how_it_ended", { hand }),
    el(
      "form",
      { onsubmit },
      el(
        "div",
        { class: "lines" },
        rows.map((row) => row.node),
      ),
      problem,
      keys,
      el("div", { class: "actions" }, rubOut, save),
    ),
  );
  dialog.classList.add("entry-form");
  if (refused) keepDraft(link.code, hand, written, lines);
  show();
}

/** @param {Line} line */
function hasRack(line) {
  return line.state === "melds" || line.state === "pairs";
}

/**
 * One player's controls, which change `line` in place.
 * @param {Line} line
 * @param {number} seat
 * @param {string} name
 * @param {() => void} touched
 */
function lineElement(line, seat, name, touched) {
  /** @param {Partial<Line>} news */
  function set(news) {
    Object.assign(line, news);
    touched();
  }

  const states = STATES.map((state) =>
    el(
      "button",
      { type: "button", "data-state": state, onclick: () => set({ state }) },
      t(`pad.is_${state}`),
    ),
  );
  const ways = WAYS.map((way) =>
    el(
      "button",
      { type: "button", "data-way": way, onclick: () => set({ [way]: !line[way] }) },
      t(`pad.${way}`),
    ),
  );
  /** @type {HTMLInputElement} */
  const left = el("input", {
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 100,
    placeholder: t("pad.left_hint"),
    "aria-label": t("pad.left_label", { name }),
    onfocus: touched,
    oninput: () => set({ left: left.value }),
  });
  const sum = el("output");
  const rack = el("div", { class: "left" }, left, sum);
  const how = el("div", { class: "ways" }, ways);
  const node = el(
    "div",
    { class: "line", role: "group", "aria-label": name, "data-seat": seat },
    el("b", {}, name),
    el("div", { class: "segmented" }, states),
    rack,
    how,
  );

  /** @param {boolean} isActive */
  function show(isActive) {
    node.classList.toggle("active", isActive);
    rack.hidden = !hasRack(line);
    how.hidden = line.state !== "finished";
    for (const [index, state] of STATES.entries()) states[index].ariaPressed = String(line.state === state);
    for (const [index, way] of WAYS.entries()) ways[index].ariaPressed = String(line[way]);
    const words = wordsOf(line.left);
    const total = words.reduce((soFar, word) => soFar + Number(word), 0);
    sum.textContent = words.length > 1 && total ? `= ${total}` : "";
    if (left.value === line.left) return;
    left.value = line.left;
    left.scrollLeft = left.scrollWidth;
  }

  return { node, show };
}
