import { animalOf } from "./animals.js";
import { t } from "./i18n.js";

/** @import { Summary } from "../protocol.js" */
/** @typedef {{ name: string, bot: string | null, avatar?: number | null } | null} Sitter */

/**
 * The level of one of the server's own bots. Null for a person, and for a program that someone runs:
 * those hold their seats over a socket, and have names.
 * @type {(sitter: Sitter | undefined) => string | null}
 */
export const levelOf = (sitter) => (sitter?.bot && sitter.bot !== "program" ? sitter.bot : null);

/**
 * A person's or a program's name, or a bot's animal.
 * @param {readonly Sitter[]} seats
 * @param {number} seat
 */
export function seatName(seats, seat) {
  const sitter = seats[seat];
  if (!sitter) return t("common.empty_seat");
  const level = levelOf(sitter);
  if (!level) return sitter.name === "?" ? t("common.erased_name") : sitter.name;
  const name = t(`common.animal_${animalOf(level, seat)}`);
  const hasNamesake = seats.some(
    (other) => other?.name.localeCompare(name, "en", { sensitivity: "base" }) === 0,
  );
  return hasNamesake ? t("common.bot_namesake", { name }) : name;
}

/** Such as "Expert bot". @param {string} level */
export const botLevel = (level) => t("common.bot_level", { level: t(`common.${level}`) });

/**
 * All four names, by seat.
 * @param {Parameters<typeof seatName>[0]} seats
 */
export function seatNames(seats) {
  return seats.map((_, seat) => seatName(seats, seat));
}

/**
 * Who played an ended hand in a seat, if it is not the one who sits there now.
 * @type {(table: Summary, hand: number, seat: number) => Sitter | undefined}
 */
export const formerIn = ({ former }, hand, seat) =>
  former.find((each) => each.hand === hand && each.seat === seat);

/**
 * The seats as they were in a hand.
 * @type {(table: Summary, hand: number) => Sitter[]}
 */
export const seatsIn = (table, hand) => table.seats.map((now, seat) => formerIn(table, hand, seat) ?? now);

/**
 * For each seat, everyone whose hands are in its total, such as "Ali → Veli".
 * @param {Summary} table
 */
export function scorerNames(table) {
  const byHand = table.sheet.map((_, index) => seatNames(seatsIn(table, index + 1)));
  return seatNames(table.seats).map((now, seat) => {
    const names = byHand.map((each, index) => (formerIn(table, index + 1, seat) ? each[seat] : now));
    return names.filter((name, index) => name !== names[index - 1]).join(" → ") || now;
  });
}
