import { t } from "./i18n.js";

/**
 * A person's name, or a bot's level. Bots of one level are numbered in seat order.
 * @param {readonly ({ name: string, bot: string | null } | null)[]} seats
 * @param {number} seat
 */
export function seatName(seats, seat) {
  const sitter = seats[seat];
  if (!sitter) return t("common.empty_seat");
  if (!sitter.bot) return sitter.name;
  const alike = [...seats.keys()].filter((other) => seats[other]?.bot === sitter.bot);
  const level = t(`common.${sitter.bot}`);
  if (alike.length === 1) return t("common.bot_name", { level });
  return t("common.numbered_bot_name", { level, number: alike.indexOf(seat) + 1 });
}

/**
 * All four names, by seat.
 * @param {Parameters<typeof seatName>[0]} seats
 */
export function seatNames(seats) {
  return seats.map((_, seat) => seatName(seats, seat));
}
