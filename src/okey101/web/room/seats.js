import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatName } from "../lib/names.js";
import { confirmDialog, icon, iconButton, toast } from "../lib/ui.js";
import { nameField } from "./name.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @typedef {NonNullable<import("../protocol.js").SetSeat["bot"]>} Level */

/** @type {Level[]} */
export const LEVELS = ["novice", "greedy", "expert"];

/**
 * What one seat shows and offers to the viewer.
 * @param {TableState} state
 * @param {number} seat
 */
function describe({ room, you }, seat) {
  const sitter = room.seats[seat];
  const own = you?.seat === seat;
  const person = sitter !== null && !sitter.bot;
  const hosting = you?.seat === room.host && room.status !== "finished";
  const partner = room.settings.teams && you?.seat === (seat + 2) % 4;
  const notes = [
    own && t("room.you"),
    partner && t("room.your_partner"),
    room.host === seat && t("room.host"),
    person && (sitter.stand_in ? t("room.stand_in") : !sitter.online && t("room.offline")),
  ];
  return {
    name: seatName(room.seats, seat),
    kind: person ? "person" : sitter ? "bot" : "empty",
    level: sitter?.bot ?? "",
    own,
    team: room.settings.teams ? (seat % 2) + 1 : null,
    notes: notes.filter(Boolean).join(" · "),
    inLobby: room.status === "lobby",
    canSit: room.status === "lobby" ? !sitter : !you && !person && room.hand < room.settings.hands,
    canSetBot: hosting && !person,
    canFree: hosting && person && !own,
  };
}

/**
 * Asks for a seat at once or, while a hand is in play, when it ends: nobody may come to see a second rack.
 * @param {Connection} connection
 * @param {number} seat
 * @param {string} name
 */
function sitWhenAllowed(connection, seat, name) {
  let asked = false;
  connection.onState(({ room }) => {
    if (asked || room.status === "dealing" || room.status === "playing") return;
    asked = true;
    connection.send({ type: "sit", seat, name }).catch(toast);
  });
  if (!asked) toast(t("room.sit_after_hand"));
}

/**
 * The four seats, with the box for a newcomer's name. Call `show` with each state.
 * @param {Connection} connection
 */
export function seatPlan(connection) {
  const name = nameField();
  const missing = el("small", { class: "bad", role: "alert" });
  name.node.append(missing);
  name.input.addEventListener("input", () => fill(missing));
  const cards = [0, 1, 2, 3].map((seat) => el("li", { class: "place", "data-place": seat }));
  const drawn = cards.map(() => "");

  /** @param {number} seat */
  function sit(seat) {
    const { you, room } = /** @type {TableState} */ (connection.state);
    const given = name.input.value.trim() || (you && room.seats[you.seat]?.name);
    if (given) return sitWhenAllowed(connection, seat, given);
    fill(missing, t("room.name_first"));
    name.input.focus();
  }

  name.input.addEventListener("change", () => connection.state?.you && sit(connection.state.you.seat));

  /**
   * @param {number} seat
   * @param {ReturnType<typeof describe>} place
   */
  function draw(seat, place) {
    /** @param {string} level */
    const setBot = (level) =>
      connection.send({ type: "set_seat", seat, bot: /** @type {Level} */ (level) || null }).catch((no) => {
        levels.value = place.level;
        toast(no);
      });
    const free = async () => {
      const question = place.inLobby
        ? t("room.free_question", { name: place.name })
        : t("room.free_to_bot", { name: place.name });
      if (await confirmDialog(t("room.free"), question, t("room.free"))) setBot("");
    };
    /** @type {HTMLSelectElement} */
    const levels = el(
      "select",
      { "aria-label": t("room.bot_in_seat", { seat: seat + 1 }), onchange: () => setBot(levels.value) },
      place.inLobby && el("option", { value: "" }, place.level ? t("room.no_bot") : t("room.add_bot")),
      LEVELS.map((level) =>
        el("option", { value: level, selected: level === place.level }, t(`common.${level}`)),
      ),
    );
    const freeButton = iconButton("close", t("room.free_seat_of", { name: place.name }), free);
    freeButton.dataset.action = "free";

    const card = cards[seat];
    const focused = card.contains(document.activeElement);
    card.dataset.kind = place.kind;
    card.classList.toggle("own", place.own);
    fill(
      card,
      place.team &&
        el("span", { class: "team", "data-team": place.team }, t("room.team", { team: place.team })),
      el(
        "div",
        { class: "place-who" },
        place.kind !== "empty" && icon(place.kind === "bot" ? "bot" : "person"),
        el("p", {}, el("b", {}, place.name), el("small", {}, place.notes)),
        place.canFree && freeButton,
      ),
      el(
        "div",
        { class: "place-actions" },
        place.canSit &&
          el(
            "button",
            { "data-action": "sit", onclick: () => sit(seat) },
            place.inLobby ? t("room.sit") : t("room.take_over"),
          ),
        place.canSetBot && levels,
      ),
    );
    if (focused) card.querySelector("select")?.focus();
  }

  const node = el("div", { class: "seat-plan" }, name.node, el("ol", { class: "places" }, cards));
  return {
    node,
    /** @param {TableState} state */
    show(state) {
      const places = cards.map((_, seat) => describe(state, seat));
      node.classList.toggle("seated", state.you !== null);
      name.node.hidden = state.room.status !== "lobby" && !places.some((place) => place.canSit);
      const seatedAs = state.you && state.room.seats[state.you.seat]?.name;
      if (seatedAs && document.activeElement !== name.input) name.input.value = seatedAs;
      // An unchanged seat is left alone: its list of levels may be open.
      for (const [seat, place] of places.entries()) {
        if (drawn[seat] !== JSON.stringify(place)) draw(seat, place);
        drawn[seat] = JSON.stringify(place);
      }
    },
  };
}
