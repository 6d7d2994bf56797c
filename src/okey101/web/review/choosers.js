import { el } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { seatNames } from "../lib/names.js";
import { partnerOf } from "./steps.js";

/**
 * The lists that lead to another hand's review, or another seat's. A daily deal has its day in place of the hands.
 * @param {import("../protocol.js").Walkthrough} walk
 * @param {{ hand: number, seat: number }} shown
 * @param {(changes: { hand?: number, seat?: number }) => string} linkTo
 */
export function choosers(walk, shown, linkTo) {
  const { seats, sheet, practice } = walk.table;
  /** @type {(name: "hand" | "seat", first: number, texts: string[]) => HTMLElement} */
  function chooser(name, first, texts) {
    const list = el(
      "select",
      { name, autocomplete: "off", "aria-label": t(`coach.choose_${name}`) },
      texts.map((text, index) =>
        el("option", { value: first + index, selected: first + index === shown[name] }, text),
      ),
    );
    list.addEventListener("change", () => location.assign(linkTo({ [name]: Number(list.value) })));
    // Back can bring this very page again, with the list as it was left.
    addEventListener("pageshow", () => {
      list.value = String(shown[name]);
    });
    return list;
  }
  const hands = sheet.map((_, index) => t("coach.hand", { hand: index + 1 }));
  const names = seatNames(seats).map((name, seat) =>
    seat === partnerOf(walk, shown.seat) ? `${name} (${t("coach.partner")})` : name,
  );
  return el(
    "div",
    { class: "choosers" },
    practice?.kind === "daily" ? el("h2", {}, dayText(practice.name)) : chooser("hand", 1, hands),
    chooser("seat", 0, names),
  );
}

/** @param {string} day such as 2026-03-14, in the server's own time zone */
const dayText = (day) => new Date(day).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });
