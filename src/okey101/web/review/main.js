import { address, codeInAddress } from "../lib/address.js";
import { api } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { seatsIn } from "../lib/names.js";
import { pageBar } from "../lib/page-bar.js";
import { seatAt } from "../lib/tokens.js";
import { reviewPage } from "./page.js";
import { placeIn } from "./place.js";
import { leadBack } from "./way-back.js";

await loadMessages("coach", "room", "reason", "retry");

const code = codeInAddress();

try {
  const asked = placeIn(location.search);
  const hand = asked.hand ?? ((await api(`/api/tables/${code}`)).sheet.length || 1);
  const walk = await api(`/api/tables/${code}/hands/${hand}`);
  const shown = { ...asked, hand, seat: asked.seat ?? seatAt(code) ?? 0 };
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
        el(
          "a",
          { class: "button", href: address(`/t/${code}`), onclick: (click) => leadBack(click, code) },
          t("coach.to_table"),
        ),
      ),
    ),
  );
}
