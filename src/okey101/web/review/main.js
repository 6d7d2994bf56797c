import { address, codeInAddress } from "../lib/address.js";
import { api } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { seatsIn } from "../lib/names.js";
import { pageBar } from "../lib/page-bar.js";
import { seatAt } from "../lib/tokens.js";
import { reviewPage } from "./page.js";

await loadMessages("coach", "room");

const code = codeInAddress();

/**
 * A number in the address, if it is there. One that is damaged is an error: no other hand may pass for it.
 * @param {string} name
 * @param {RegExp} form
 */
function asked(name, form) {
  const text = new URLSearchParams(location.search).get(name);
  if (text !== null && !form.test(text)) throw new Error(t("coach.bad_link", { part: `${name}=${text}` }));
  return text === null ? null : Number(text);
}

try {
  const [seat, move] = [asked("seat", /^[0-3]$/), asked("move", /^\d{1,4}$/)];
  const hand = asked("hand", /^\d{1,4}$/) ?? ((await api(`/api/tables/${code}`)).sheet.length || 1);
  const walk = await api(`/api/tables/${code}/hands/${hand}`);
  const shown = { hand, seat: seat ?? seatAt(code) ?? 0, move };
  /** @type {(number: number) => string} */
  const playerOf = (number) => {
    const sitter = seatsIn(walk.table, number)[shown.seat];
    return JSON.stringify([sitter?.name, sitter?.bot]);
  };
  const table = { ...walk.table, seats: seatsIn(walk.table, hand) };
  fill(
    document.body,
    reviewPage({ ...walk, table }, shown, (other) => playerOf(other) === playerOf(hand)),
  );
} catch (error) {
  const { message } = /** @type {Error} */ (error);
  fill(
    document.body,
    el(
      "main",
      { class: "no-review" },
      pageBar(t("coach.title"), null),
      el(
        "div",
        { class: "card stack" },
        el("p", { role: "alert" }, message),
        el("a", { class: "button", href: address(`/t/${code}`) }, t("coach.to_table")),
      ),
    ),
  );
}
