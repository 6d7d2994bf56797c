// A tap on a player sends them a glass of tea or a few words. Each is a line of chat that names its seat.

import { seatFace } from "../lib/avatar.js";
import { el, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { botLevel, levelOf, seatName } from "../lib/names.js";
import { openDialog, toast, workButton } from "../lib/ui.js";
import { slide } from "./motion.js";
import { PLACES, placeOf, seatAt } from "./parts.js";
import { sound } from "./sound.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @import { ChatLine } from "../protocol.js" */

const FLIGHT_MS = 700;
const GIFT_MS = { tea: 90_000, other: 5000 };

/** Each phrase's picture: colours and shapes, from back to front. */
const PICTURES = {
  tea: [
    ["#fff", "M2 20q10 6 20 0z"],
    ["#c8161d", "M4 20.8q8 2.2 16 0l-2 1.1q-6 1.6-12 0z"],
    ["#dff0f2", "M6.5 2h11q-.5 5-2.5 8 4 8 0 11h-6q-4-3 0-11-2-3-2.5-8z"],
    ["#b2300c", "M7.9 5h8.2q-.7 3-2 5 3.6 7.5.4 10h-5q-3.2-2.5.4-10-1.3-2-2-5z"],
  ],
  well_played: [["#f3b52a", "M2 10h4v11H2zM7.5 10L12 2q3 0 2 7h6q2.5 1 1.5 4l-2 6q-.7 2-2.5 2H7.5z"]],
  thanks: [["#e0434a", "M12 21C-5 10 5-2 12 7c7-9 17 3 0 14z"]],
  good_luck: [
    ["#1552b8", "M2 12a10 10 0 100-.01z"],
    ["#fff", "M6 12a6 6 0 100-.01z"],
    ["#6cc4f0", "M8 12a4 4 0 100-.01z"],
    ["#111", "M10 12a2 2 0 100-.01z"],
  ],
  hurry: [
    ["#cfe3ea", "M6 3h12q0 6-4.5 9 4.5 3 4.5 9H6q0-6 4.5-9Q6 9 6 3z"],
    ["#d98e00", "M8.5 7h7L12 11.5zM7.5 20L12 16l4.5 4z"],
    ["#9a5f2c", "M4 1.5h16V4H4zM4 20h16v2.5H4z"],
  ],
  sorry: [
    ["#2f9a5a", "M11.3 12h1.4v11h-1.4zM12 22q-8 0-8-8 7 1 8 8z"],
    ["#e0437a", "M6 2l3.5 3L12 1l2.5 4L18 2c2 15-14 15-12 0z"],
  ],
};

/** @typedef {keyof typeof PICTURES} Reaction */

/** @param {Reaction} reaction */
const picture = (reaction) =>
  svg(
    "svg",
    { class: "reaction", viewBox: "0 0 24 24", "aria-hidden": "true" },
    PICTURES[reaction].map(([fill, d]) => svg("path", { fill, d })),
  );

/**
 * What a tap on this seat offers. On one's own seat the words go to the whole table.
 * @param {Connection} connection
 * @param {number} seat
 */
export function openReactions(connection, seat) {
  const { room, you } = /** @type {TableState} */ (connection.state);
  const sitter = room.seats[seat];
  if (!sitter) return;
  const to = seat === you?.seat ? null : seat;

  /** @param {Reaction} phrase */
  async function send(phrase) {
    dialog.close();
    await connection.send({ type: "chat", phrase, to });
  }
  function openPerson() {
    dialog.close();
    import("../room/person.js").then((module) => sitter && module.openPerson(connection, sitter), toast);
  }

  const buttons = /** @type {Reaction[]} */ (Object.keys(PICTURES)).map((phrase) => {
    const words = t(phrase === "tea" && to !== null ? "table.send_tea" : `room.phrase_${phrase}`);
    return workButton(`react-${phrase}`, [picture(phrase), words], () => send(phrase));
  });
  const level = levelOf(sitter);
  const dialog = openDialog(
    seatName(room.seats, seat),
    you ? el("div", { class: "reactions" }, buttons) : el("p", {}, t("room.chat_seated_only")),
    sitter.bot === "program" && el("p", { class: "muted" }, t("table.about_program")),
    level
      ? el("p", { class: "muted" }, t("table.about_bot", { level: botLevel(level) }))
      : to !== null &&
          el("button", { "data-action": "person", onclick: openPerson }, t("table.about_person")),
  );
  dialog.classList.add("player");
  dialog.querySelector("h2")?.prepend(seatFace(room.seats, seat));
}

/** @param {ChatLine} line */
export const isReaction = ({ phrase }) => phrase !== null && phrase in PICTURES;

/**
 * Carries a reaction's picture from one face to the others, and leaves it there for a while.
 * @param {ChatLine} line
 * @param {TableState} state
 * @param {{ faces: Element[], bubble(place: number, text: string): unknown }} plates
 */
export function deliver(line, state, { faces, bubble }) {
  const reaction = /** @type {Reaction} */ (line.phrase);
  const isTea = reaction === "tea";
  const from = faces[placeOf(state, line.seat)];
  if (isTea) sound("tea");
  // Tea for nobody in particular is a round for the table.
  for (const place of line.to !== null ? [placeOf(state, line.to)] : isTea ? PLACES : []) {
    const gift = el("span", { class: "gift", "data-gift": reaction }, picture(reaction));
    faces[place].querySelector(".gift")?.remove();
    faces[place].append(gift);
    slide(gift, from.getBoundingClientRect(), FLIGHT_MS);
    setTimeout(() => gift.remove(), GIFT_MS[isTea ? "tea" : "other"]);
    if (isTea && state.room.seats[seatAt(state, place)]?.bot)
      setTimeout(() => bubble(place, t("table.thanks_for_tea")), FLIGHT_MS);
  }
}
