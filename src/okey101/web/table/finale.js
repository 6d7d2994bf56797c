// The moment when a hand ends: who finished and how, shown and sounded before the scores.

import { seatFace } from "../lib/avatar.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { formerIn, seatName, seatsIn } from "../lib/names.js";
import { tileElement } from "../lib/tile.js";
import { FLIGHT_MS, isStill } from "./motion.js";
import { sound } from "./sound.js";

/** @import { TableState } from "../lib/connection.js" */
/** @import { ResultView } from "../protocol.js" */
/**
 * @typedef {object} Ending
 * @property {number | null} seat the finisher's; null if the stock ran out
 * @property {"win" | "loss" | "neutral"} mood for the viewer, whose partner's finish is a win too
 * @property {boolean} grand with the okey, or in one turn
 * @property {string} headline
 */

const LANDING_MS = FLIGHT_MS + 200;
const SHOWN_MS = { neutral: 1100, plain: 1500, grand: 2500 };
const CONFETTI = { plain: 16, grand: 40 };

/** Whether the viewer played the hand just ended in this seat. @type {(state: TableState, seat: number) => boolean} */
export const playedIt = ({ room, you }, seat) => seat === you?.seat && !formerIn(room, room.hand, seat);

/** @type {(state: TableState, result: ResultView) => Ending} */
export function endingOf(state, { scores }) {
  const { room, you } = state;
  const seat = scores.findIndex(({ kind }) => kind === "finished");
  if (seat < 0) return { seat: null, mood: "neutral", grand: false, headline: t("table.stock_ran_out") };
  const how = ["elden", "okey"].filter((reason) => scores[seat].doubles.some((each) => each === reason));
  const key = [playedIt(state, seat) ? "table.you_finished" : "table.finished", ...how].join("_");
  const isOurs = playedIt(state, seat) || (room.settings.teams && playedIt(state, (seat + 2) % 4));
  return {
    seat,
    mood: isOurs ? "win" : you && playedIt(state, you.seat) ? "loss" : "neutral",
    grand: how.length > 0,
    headline: t(key, { name: seatName(seatsIn(room, room.hand), seat) }),
  };
}

/**
 * The finisher's face beside the tile that they finished with.
 * @type {(state: TableState, seat: number) => HTMLElement}
 */
export function heroOf({ room, board }, seat) {
  const last = board?.piles[seat].at(-1);
  return el(
    "div",
    { class: "hero" },
    seatFace(seatsIn(room, room.hand), seat),
    last && tileElement(last, { okey: board?.okey }),
  );
}

/**
 * Lets the last tile land, and then shows the ending for a moment. A tap or a key skips it.
 * @param {TableState} state
 * @param {Ending} ending
 * @param {() => void} done
 * @returns {() => void} takes it away without calling `done`
 */
export function playFinale(state, { seat, mood, grand, headline }, done) {
  const size = grand ? "grand" : "plain";
  const node = el("div", { class: "finale", "aria-hidden": "true", onclick: finish });
  const sounded = grand && mood !== "neutral" ? /** @type {const} */ (`grand_${mood}`) : mood;
  let timer = setTimeout(isStill() ? finish : appear, isStill() ? 0 : LANDING_MS);
  setTimeout(() => sound(sounded), LANDING_MS);
  document.body.append(node);
  addEventListener("keydown", finish);

  function appear() {
    Object.assign(node.dataset, { mood, size });
    if (mood === "win") node.append(confetti(CONFETTI[size]));
    node.append(el("div", { class: "banner" }, seat !== null && heroOf(state, seat), el("b", {}, headline)));
    timer = setTimeout(finish, SHOWN_MS[seat === null ? "neutral" : size]);
  }

  /** @param {Event} [event] */
  function finish(event) {
    // The key that skips must not go on to press the result's button.
    event?.preventDefault();
    remove();
    done();
  }

  function remove() {
    clearTimeout(timer);
    removeEventListener("keydown", finish);
    node.remove();
  }
  return remove;
}

/** Small tiles that fall once. @param {number} count */
export function confetti(count) {
  const pieces = Array.from({ length: isStill() ? 0 : count }, (_, index) => {
    const piece = el("i");
    piece.style.setProperty("--across", String((index + Math.random()) / count));
    piece.style.setProperty("--chance", String(Math.random()));
    return piece;
  });
  return el("div", { class: "confetti", "aria-hidden": "true" }, pieces);
}
