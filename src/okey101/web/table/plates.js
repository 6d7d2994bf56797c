import { seatFace } from "../lib/avatar.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { botLevel, levelOf, seatName } from "../lib/names.js";
import { signed } from "../lib/score.js";
import { isOwnTurn, PLACES, redraw, seatAt } from "./parts.js";
import { buzz, sound } from "./sound.js";

/** @import { Connection, TableState } from "../lib/connection.js" */

const TICKING_SECONDS = 5;
const HURRY_SECONDS = 10;
const CALLED_SECONDS = 30;

/**
 * The four players, by place: face, name, facts and clock.
 * @param {Connection} connection
 */
export function platesView(connection) {
  const plates = PLACES.map((place) => {
    const face = el("button", { class: "plate-face", "data-action": "player", "data-at": place });
    const name = el("div", { class: "plate-name" });
    const facts = el("div", { class: "plate-facts" });
    const clock = el("div", { class: "plate-clock", role: "timer", hidden: true });
    const node = el("div", { class: "plate", role: "group", "data-place": place }, face, name, facts, clock);
    return { node, face, name, facts, clock };
  });

  /** The deadline for which the phone has buzzed. */
  let buzzedFor = 0;
  function tick() {
    const { state } = connection;
    for (const { node, clock } of plates) {
      clock.hidden = !state?.deadline || !node.hasAttribute("data-turn") || state.room.paused;
      if (clock.hidden || !state?.deadline) continue;
      const left = Math.max(0, Math.ceil(state.deadline - connection.now()));
      if (left <= HURRY_SECONDS && isOwnTurn(state) && buzzedFor !== state.deadline) {
        buzzedFor = state.deadline;
        buzz("hurry");
      }
      redraw(clock, left, () => {
        if (left && left <= TICKING_SECONDS && isOwnTurn(state)) sound("tick");
        clock.style.setProperty(
          "--left",
          String(Math.min(1, left / (state.room.settings.clock || CALLED_SECONDS))),
        );
        clock.toggleAttribute("data-hurry", left <= HURRY_SECONDS);
        return t("table.seconds", { seconds: left });
      });
    }
  }
  setInterval(tick, 250);

  /** @param {TableState} state */
  function show(state) {
    const { room, board } = state;
    plates.forEach(({ node, face, name, facts }, place) => {
      const seat = seatAt(state, place);
      const called = seatName(room.seats, seat);
      const sitter = room.seats[seat];
      const level = levelOf(sitter);
      const onTurn = room.status === "playing" && board?.on_turn === seat;
      const lines = factsOf(state, seat, place);
      node.toggleAttribute("data-turn", onTurn);
      node.toggleAttribute("data-away", Boolean(sitter && (sitter.stand_in || !sitter.online)));
      node.ariaLabel = onTurn ? t("table.turn_of", { name: called }) : called;
      face.ariaLabel = t("table.react_to", { name: called });
      redraw(face, [seat, called, sitter?.avatar], () => seatFace(room.seats, seat));
      redraw(name, called, () => [el("bdi", {}, called), " ", level && el("span", {}, botLevel(level))]);
      redraw(facts, lines, () => lines.map(([kind, text]) => el("span", { "data-fact": kind }, text)));
    });
    tick();
  }

  /**
   * Shows a few words for a moment, on the player's own plate, where they hide no tile.
   * @param {number} place
   * @param {string} text
   */
  function bubble(place, text) {
    const { node } = plates[place];
    const words = el("div", { class: "bubble", "aria-hidden": "true" }, el("bdi", {}, text));
    node.querySelector(".bubble")?.remove();
    node.append(words);
    const line = Number.parseFloat(getComputedStyle(words).lineHeight);
    words.style.setProperty("--lines", String(Math.max(1, Math.floor((words.clientHeight + 1) / line))));
    setTimeout(() => words.remove(), 2200 + 40 * text.length);
    return words;
  }

  return { nodes: plates.map(({ node }) => node), faces: plates.map(({ face }) => face), show, bubble };
}

/** @type {(state: TableState, seat: number, place: number) => [kind: string, text: string][]} */
function factsOf({ room, board, you }, seat, place) {
  const sitter = room.seats[seat];
  const opening = board?.openings[seat];
  const fines = board?.fines.filter((fine) => fine.seat === seat) ?? [];
  const fined = fines.reduce((sum, { points }) => sum + Math.max(0, points), 0);
  const standIn = sitter?.bot ? t("table.stand_in_for_program") : t("table.stand_in");
  /** @type {[string, string | false | null | 0 | undefined][]} */
  const facts = [
    ["partner", room.settings.teams && you && place === 2 && t("table.partner")],
    ["tiles", board && tileCount(board.rack_sizes[seat])],
    ["opened", opening && t(`table.opened_${opening.kind}`, { size: opening.size })],
    ["fine", fined && t("table.fines", { points: signed(fined) })],
    ["bonus", fines.some(({ points }) => points < 0) && t("table.bonus")],
    ["away", sitter?.stand_in ? standIn : sitter && !sitter.online && t("table.away")],
    ["ready", room.status === "scored" && sitter?.ready && t("table.ready")],
  ];
  return facts.flatMap(([kind, text]) => (text ? [[kind, text]] : []));
}

/** @param {number} count */
export const tileCount = (count) => t(count === 1 ? "table.one_tile" : "table.tiles", { count });
