import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatName } from "../lib/names.js";
import { absentNames } from "./absence.js";
import { newcomerOffer } from "./help.js";
import { can, isHandOver, isOwnTurn, redraw } from "./parts.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @import { Rack } from "./rack.js" */

const QUIET_OFFERS = ["result", "watching", "claimed", "newcomer", "call-clock", "go-on"];

/** @type {(action: string, primary?: boolean) => HTMLElement} */
const button = (action, primary) =>
  el(
    "button",
    { "data-action": action, class: primary && "primary" },
    t(`table.${action.replace("-", "_")}`),
  );

/**
 * The buttons beside the rack, the total, the line that says what to do, and offers that come and go.
 * A button that is not lit can still be pressed, and then says why nothing happens.
 * @param {Rack} rack
 * @param {Connection} connection
 * @param {(state: TableState) => boolean} canCallClock
 */
export function controlsView(rack, connection, canCallClock) {
  const [sortMelds, sortPairs, takeBack] = ["sort-melds", "sort-pairs", "take-back"].map((action) =>
    button(action),
  );
  const [layMelds, layPairs, addAll] = ["lay-melds", "lay-pairs", "add-all"].map((action) => button(action));
  const left = el("div", { class: "keys keys-left" }, sortMelds, sortPairs, takeBack);
  const right = el("div", { class: "keys keys-right" }, layMelds, layPairs, addAll);
  const total = el("div", { class: "total" });
  const prompt = el("div", { class: "prompt", role: "status" });
  const offers = el("div", { class: "offers" });
  const offersHelp = newcomerOffer();

  /** @param {TableState} state */
  function show(state) {
    const { room, board, you } = state;
    const { aids } = room.settings;
    const opened = Boolean(you && board?.openings[you.seat]);
    const pairs = rack.melds.filter(({ worth }) => worth.meld.pair).length;
    const value = rack.melds.reduce((sum, { worth }) => sum + (worth.meld.pair ? 0 : worth.value), 0);
    const enough = {
      melds: aids && value >= (opened ? 1 : (you?.melds_needed ?? 0)),
      pairs: aids && pairs >= (opened ? 1 : (you?.pairs_needed ?? 0)),
    };
    const fits = you?.fined.some((tile) => tile !== board?.okey) ?? false;
    // The deal lies by colour, so it can show runs that count for nothing until gaps set them apart.
    const unarranged = Boolean(you) && room.status === "playing" && !opened && !rack.arranged;
    const holdsPairs = you !== null && you.pairs_held >= you.pairs_needed;
    const pairsWait = holdsPairs && !opened && !enough.melds && !enough.pairs;

    sortMelds.classList.toggle("primary", unarranged);
    sortPairs.classList.toggle("primary", pairsWait);
    sortMelds.hidden = sortPairs.hidden = addAll.hidden = !aids;
    light(layMelds, can(state, "lay_melds"), enough.melds);
    light(layPairs, can(state, "lay_pairs"), enough.pairs);
    light(addAll, can(state, "add"), fits);
    light(takeBack, can(state, "take_back"), false);

    const doubled = you && board?.openings[you.seat]?.kind === "pairs" ? " × 2" : "";
    /** @type {[big: string, small: string] | null} */
    let lines = null;
    if (you && room.status === "playing") {
      if (opened) lines = aids ? [`${you.rack_points}${doubled}`, t("table.points_left")] : null;
      else if (!aids) lines = [String(you.melds_needed), t("table.or_pairs", { need: you.pairs_needed })];
      else
        lines = [
          `${value} / ${you.melds_needed}`,
          t("table.pairs_of", { have: you.pairs_held, need: you.pairs_needed }),
        ];
    }
    total.hidden = !lines;
    total.dataset.enough = opened ? "" : enough.melds ? "melds" : enough.pairs ? "pairs" : "";
    redraw(total, lines, () => lines && [el("b", {}, lines[0]), " ", el("small", {}, lines[1])]);

    const mayLay = (enough.melds && can(state, "lay_melds")) || (enough.pairs && can(state, "lay_pairs"));
    const melded = rack.melds.reduce((sum, { pieces }) => sum + pieces.length, 0);
    // Pairs and other melds are never laid in one move.
    const finishes = melded + 1 === you?.rack.length && !(pairs && value);
    const laying = finishes ? "may_finish" : opened ? "may_lay" : "may_open";
    const chance = mayLay ? laying : fits && can(state, "add") ? "may_add" : null;
    const [headline, advice] = promptOf(state, chance);
    prompt.toggleAttribute("data-turn", isOwnTurn(state));
    const hasClaim = room.visitors.some(({ player }) => player !== null && player === connection.player);
    const offered = offersOf(state, hasClaim);
    if (room.on_hold && (you || hasClaim)) offered.push("go-on");
    if (canCallClock(state)) offered.push("call-clock");
    if (offersHelp(state)) offered.push("newcomer");
    const buttons = () => offered.map((action) => button(action, !QUIET_OFFERS.includes(action)));
    // At a hand's end the table is at its fullest, so the buttons take the place of the advice, not of melds.
    const over = isHandOver(state);
    if (over) redraw(prompt, offered, buttons);
    else
      redraw(prompt, [headline, advice, unarranged], () => [
        headline && el("b", {}, headline),
        " ",
        el("span", {}, advice),
        unarranged && el("small", {}, " ", t("table.unarranged")),
      ]);
    offers.hidden = over;
    redraw(offers, [offered, offers.hidden], () => !offers.hidden && buttons());
  }

  return { left, right, total, prompt, offers, show };
}

/** @type {(node: HTMLElement, open: boolean, ready: boolean) => void} */
function light(node, open, ready) {
  node.toggleAttribute("data-idle", !open);
  node.classList.toggle("primary", open && ready);
}

/** @type {(state: TableState, chance: string | null) => [headline: string, advice: string]} */
function promptOf(state, chance) {
  const { room, board, you } = state;
  if (room.on_hold)
    return [isOwnTurn(state) ? t("table.your_turn") : "", t("table.on_hold", { names: absentNames(state) })];
  if (you && room.abandoned.includes(you.seat)) return ["", t("refusal.left_the_match")];
  if (room.paused && !you) return ["", t("table.paused")];
  if (room.status !== "playing" || !board) return ["", t("table.dealing")];
  if (you && room.seats[you.seat]?.stand_in) return ["", t("table.bot_plays_for_you")];
  if (!isOwnTurn(state)) return ["", t("table.turn_of", { name: seatName(room.seats, board.on_turn) })];
  const headline = t(
    `table.${you?.surely_last_turn ? "last_turn" : you?.last_turn ? "maybe_last_turn" : "your_turn"}`,
  );
  if (can(state, "draw")) return [headline, t(can(state, "take") ? "table.draw_or_take" : "table.draw_now")];
  if (board.taken) return [headline, t("table.use_taken")];
  if (you?.rack.length === 1)
    return [
      t("table.your_turn"),
      t(you.rack[0] === board.okey ? "table.discard_okey" : "table.discard_last"),
    ];
  return [headline, t(`table.${chance ?? "discard_now"}`)];
}

/** @type {(state: TableState, hasClaim: boolean) => string[]} */
function offersOf(state, hasClaim) {
  const { room, you } = state;
  if (room.status === "finished" && room.practice) return room.practice.kind === "retry" ? [] : ["result"];
  if (room.status === "finished") return room.result ? ["result", "standings"] : ["standings"];
  if (hasClaim) return ["claimed"];
  if (you && room.abandoned.includes(you.seat)) return [];
  if (!you) return room.result ? ["result", "watching"] : ["watching"];
  if (room.status === "scored") return room.seats[you.seat]?.ready ? ["result"] : ["result", "next-hand"];
  if (room.seats[you.seat]?.stand_in) return ["resume"];
  return room.settings.aids && can(state, "show") ? ["show"] : [];
}
