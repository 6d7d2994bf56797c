import { avatar } from "../lib/avatar.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatName } from "../lib/names.js";
import { signed } from "../lib/score.js";
import { icon } from "../lib/ui.js";
import { isOwnTurn, PLACES, redraw, seatAt } from "./parts.js";
import { sound } from "./sound.js";

/** @import { Connection, TableState } from "../lib/connection.js" */

const HURRY_SECONDS = 5;
const CALLED_SECONDS = 30;
const LONG_NAME = 11;

/**
 * The four players' name plates, by place.
 * @param {Connection} connection
 */
export function platesView(connection) {
  const plates = PLACES.map((place) => {
    const name = el("div", { class: "plate-name" });
    const facts = el("div", { class: "plate-facts" });
    const clock = el("div", { class: "plate-clock", role: "timer", hidden: true });
    const node = el("div", { class: "plate", role: "group", "data-place": place }, name, facts, clock);
    return { node, name, facts, clock };
  });

  function tick() {
    const { state } = connection;
    for (const { node, clock } of plates) {
      clock.hidden = !state?.deadline || !node.hasAttribute("data-turn") || state.room.paused;
      if (clock.hidden || !state?.deadline) continue;
      const left = Math.max(0, Math.ceil(state.deadline - connection.now()));
      redraw(clock, left, () => {
        if (left && left <= HURRY_SECONDS && isOwnTurn(state)) sound("tick");
        clock.style.setProperty(
          "--left",
          String(Math.min(1, left / (state.room.settings.clock || CALLED_SECONDS))),
        );
        clock.toggleAttribute("data-hurry", left <= 2 * HURRY_SECONDS);
        return t("table.seconds", { seconds: left });
      });
    }
  }
  setInterval(tick, 250);

  /** @param {TableState} state */
  function show(state) {
    const { room, board } = state;
    plates.forEach(({ node, name, facts }, place) => {
      const seat = seatAt(state, place);
      const called = seatName(room.seats, seat);
      const bot = Boolean(room.seats[seat]?.bot || room.seats[seat]?.stand_in);
      const onTurn = room.status === "playing" && board?.on_turn === seat;
      const lines = factsOf(state, seat, place);
      node.toggleAttribute("data-turn", onTurn);
      node.style.setProperty("--tiles", String(board?.rack_sizes[seat] ?? 0));
      node.ariaLabel = onTurn ? t("table.turn_of", { name: called }) : called;
      name.classList.toggle("long", called.length > LONG_NAME);
      const face = bot ? null : (room.seats[seat]?.avatar ?? null);
      redraw(name, [called, bot, face], () => [
        face === null ? icon(bot ? "bot" : "person") : avatar(face),
        el("bdi", {}, called),
      ]);
      redraw(facts, lines, () => lines.map(([kind, text]) => el("span", { "data-fact": kind }, text)));
    });
    tick();
  }

  /**
   * Shows a few words beside a player for a moment.
   * @param {number} place
   * @param {string} text
   */
  function bubble(place, text) {
    const { node } = plates[place];
    const words = el("div", { class: "bubble", "aria-hidden": "true" });
    fill(words, el("bdi", {}, text));
    node.querySelector(".bubble")?.remove();
    node.append(words);
    setTimeout(() => words.remove(), 2200 + 40 * text.length);
    return words;
  }

  return { nodes: plates.map(({ node }) => node), show, bubble };
}

/** @type {(state: TableState, seat: number, place: number) => [kind: string, text: string][]} */
function factsOf({ room, board, you }, seat, place) {
  const sitter = room.seats[seat];
  const opening = board?.openings[seat];
  const fines = board?.fines.filter((fine) => fine.seat === seat) ?? [];
  const fined = fines.reduce((sum, { points }) => sum + Math.max(0, points), 0);
  const bonus = fines.reduce((sum, { points }) => sum + Math.min(0, points), 0);
  /** @type {[string, string | false | null | 0 | undefined][]} */
  const facts = [
    ["partner", room.settings.teams && you && place === 2 && t("table.partner")],
    ["tiles", board && tileCount(board.rack_sizes[seat])],
    ["opened", opening && t(`table.opened_${opening.kind}`, { size: opening.size })],
    ["fine", fined && t("table.fines", { points: signed(fined) })],
    ["bonus", bonus && t("table.bonus", { points: signed(bonus) })],
    ["away", sitter?.stand_in ? t("table.stand_in") : sitter && !sitter.online && t("table.away")],
    ["ready", room.status === "scored" && sitter?.ready && t("table.ready")],
  ];
  return facts.flatMap(([kind, text]) => (text ? [[kind, text]] : []));
}

/** @param {number} count */
export const tileCount = (count) => t(count === 1 ? "table.one_tile" : "table.tiles", { count });
