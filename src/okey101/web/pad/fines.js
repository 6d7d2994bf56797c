import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { keypad, NUMBERS, numberKey } from "../lib/keypad.js";
import { signed } from "../lib/score.js";
import { icon, openDialog, toast } from "../lib/ui.js";
import { columnsOf, describe } from "./words.js";

/** @import { NamedFine, PadView, WriteFine } from "../protocol.js" */
/** @import { PadLink } from "./link.js" */
/** @typedef {Omit<WriteFine, "id" | "type">} Wanted */

/**
 * A row for each fine that the rules know and a column for each player: one tap writes it.
 * @param {PadLink} link
 * @param {PadView} pad
 * @param {number} hand
 */
export function fineGrid(link, pad, hand) {
  const { names } = pad.settings;
  const seats = columnsOf(pad.settings);

  /**
   * @param {NamedFine} fine
   * @param {number} seat
   */
  function button({ reason, points }, seat) {
    const text = points === null ? "…" : signed(points);
    /** @param {MouseEvent} event */
    function onclick(event) {
      if (event.detail > 1) return;
      if (points === null) askFed(link, pad, hand, seat);
      else write(link, pad, { hand, seat, reason }).catch(toast);
    }
    const label = `${names[seat]}: ${t(`pad.fine_${reason}`)} ${text}`;
    const tone = points !== null && points < 0 ? "good" : "bad";
    return el(
      "button",
      { class: tone, "aria-label": label, "data-fine": reason, "data-seat": seat, onclick },
      text,
    );
  }

  return el(
    "div",
    { class: "fine-grid", role: "group", "aria-label": t("pad.fines_of", { hand }) },
    el(
      "button",
      { class: "quiet", "data-action": "other-fine", onclick: () => askOther(link, pad, hand) },
      icon("plus"),
      t("pad.fine_other"),
    ),
    seats.map((seat) => el("b", {}, names[seat])),
    pad.named_fines.flatMap((fine) => [
      el("span", {}, t(`pad.fine_${fine.reason}`)),
      ...seats.map((seat) => button(fine, seat)),
    ]),
  );
}

/**
 * @param {PadLink} link
 * @param {PadView} pad
 * @param {Wanted} wanted
 */
async function write(link, pad, wanted) {
  const request = { type: /** @type {const} */ ("write_fine"), ...wanted };
  await link.send(request);
  if (link.online) toast(describe({ ...request, id: "" }, pad.settings));
}

/**
 * @param {PadLink} link
 * @param {PadView} pad
 * @param {number} hand
 * @param {number} seat
 */
function askFed(link, pad, hand, seat) {
  const keypads = /** @type {const} */ (["melds", "pairs"]).flatMap((opened) => {
    const label = t(`pad.fed_${opened}`);
    const keys = keypad(label, NUMBERS.map(numberKey), (key) => {
      dialog.close();
      write(link, pad, { hand, seat, reason: "fed", number: Number(key), opened }).catch(toast);
    });
    return [el("h3", {}, label), keys];
  });
  const dialog = openDialog(t("pad.fed_question", { name: pad.settings.names[seat] }), keypads);
  dialog.classList.add("fed");
}

/**
 * @param {PadLink} link
 * @param {PadView} pad
 * @param {number} hand
 */
function askOther(link, pad, hand) {
  const amount = el("input", { type: "number", name: "points", required: true, min: -9999, max: 9999 });
  const problem = el("p", { class: "bad", role: "alert" });
  const players = el(
    "fieldset",
    { class: "whose" },
    el("legend", {}, t("pad.other_whose")),
    columnsOf(pad.settings).map((seat) => el("button", { value: seat }, pad.settings.names[seat])),
  );

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const seat = Number(/** @type {HTMLButtonElement} */ (event.submitter).value);
    players.disabled = true;
    try {
      await write(link, pad, { hand, seat, reason: "other", number: amount.valueAsNumber });
      dialog.close();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      players.disabled = false;
    }
  }

  // Enter in the field would otherwise press the first player's button.
  amount.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  const field = el("label", { class: "stack" }, t("pad.other_points"), amount);
  const dialog = openDialog(
    t("pad.other_title"),
    el("form", { class: "stack", onsubmit }, field, players, problem),
  );
  amount.focus();
}
