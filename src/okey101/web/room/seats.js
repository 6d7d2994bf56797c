import { hasServer } from "../lib/address.js";
import { seatFace } from "../lib/avatar.js";
import { el, fill } from "../lib/dom.js";
import { toggle } from "../lib/fields.js";
import { t } from "../lib/i18n.js";
import { botLevel, levelOf, seatName } from "../lib/names.js";
import { confirmDialog, iconButton, toast } from "../lib/ui.js";
import { nameField, ownName } from "./name.js";
import { openPerson } from "./person.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @typedef {NonNullable<import("../protocol.js").SetSeat["bot"]>} Level */

/** @type {Level[]} */
export const LEVELS = ["novice", "greedy", "expert"];

/**
 * What one seat shows and offers to the viewer.
 * @param {TableState} state
 * @param {number} seat
 * @param {string | null} player the viewer's
 */
function describe({ room, you }, seat, player) {
  const sitter = room.seats[seat];
  const own = you?.seat === seat;
  const level = levelOf(sitter);
  const person = sitter !== null && !level;
  const hosting = you?.seat === room.host && room.status !== "finished";
  const partner = room.settings.teams && you?.seat === (seat + 2) % 4;
  const promised = room.visitors.find(({ claim }) => claim === seat);
  const awaited = promised !== undefined && player !== null && promised.player === player;
  const handsLeft = room.status !== "finished" && room.hand < room.settings.hands;
  const notes = [
    promised && (awaited ? t("room.yours_after_hand") : t("room.promised_to", { name: promised.name })),
    level && botLevel(level),
    own && t("room.you"),
    partner && t("room.your_partner"),
    hasServer && room.host === seat && t("room.host"),
    person && (sitter.stand_in ? t("room.stand_in") : !sitter.online && t("room.offline")),
  ];
  return {
    name: seatName(room.seats, seat),
    kind: sitter?.bot ? "bot" : sitter ? "person" : "empty",
    player: sitter?.player ?? null,
    avatar: sitter?.avatar ?? null,
    level: level ?? "",
    own,
    team: room.settings.teams ? (seat % 2) + 1 : null,
    notes: notes.filter(Boolean).join(" · "),
    inLobby: room.status === "lobby",
    canSit:
      !room.matched &&
      !room.tournament &&
      (room.status === "lobby" ? !sitter : !you && !person && !promised && handsLeft),
    canCancel: awaited,
    isOther: person && !own,
    canSetBot: hosting && !person,
    canFree: hosting && person && !own,
  };
}

/**
 * Asks the host whether to take someone off a seat, and whether for good.
 * @param {string} name
 * @param {boolean} inLobby
 * @returns {Promise<"remove" | "free" | null>}
 */
async function askToFree(name, inLobby) {
  let forGood = true;
  const lasting = toggle(t("room.for_good"), (on) => {
    forGood = on;
  });
  lasting.show(forGood, t("room.for_good_about"));
  lasting.node.dataset.action = "for-good";
  const question = [t(inLobby ? "room.free_question" : "room.free_to_bot", { name }), lasting.node];
  if (!(await confirmDialog(t("room.free"), question, t("room.free")))) return null;
  return forGood ? "remove" : "free";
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
  let wasSeated = false;
  const drawn = cards.map(() => "");

  /** @param {number} seat */
  async function sit(seat) {
    const { you, room } = /** @type {TableState} */ (connection.state);
    const seatedAs = you && room.seats[you.seat]?.name;
    const given = name.input.value.trim() || seatedAs;
    try {
      if (!given) throw new Error(t("room.name_first"));
      if (given !== seatedAs) await connection.introduce(given);
    } catch (error) {
      fill(missing, /** @type {Error} */ (error).message);
      return name.input.focus();
    }
    connection.send({ type: room.status === "lobby" ? "sit" : "claim", seat, name: given }).catch(toast);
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
      const answer = await askToFree(place.name, place.inLobby);
      // The seat may have changed hands while the question was open.
      if (!answer || seatName(connection.state?.room.seats ?? [], seat) !== place.name) return;
      if (answer === "free") setBot("");
      else connection.send({ type: "remove", name: place.name }).catch(toast);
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
    const guard = iconButton("flag", t("room.about_person", { name: place.name }), () =>
      openPerson(connection, place),
    );
    guard.dataset.action = "person";
    const cancel = () => connection.send({ type: "claim", seat: null }).catch(toast);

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
        place.kind !== "empty" && seatFace(connection.state?.room.seats ?? [], seat),
        el("p", {}, el("b", {}, place.name), el("small", {}, place.notes)),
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
        place.canCancel &&
          el("button", { "data-action": "cancel-claim", onclick: cancel }, t("common.cancel")),
        place.canSetBot && levels,
        place.isOther && guard,
        place.canFree && freeButton,
      ),
    );
    if (focused) card.querySelector("select")?.focus();
  }

  const node = el("div", { class: "seat-plan" }, name.node, el("ol", { class: "places" }, cards));
  return {
    node,
    /** @param {TableState} state */
    show(state) {
      const places = cards.map((_, seat) => describe(state, seat, connection.player));
      node.classList.toggle("seated", state.you !== null);
      const canRename = state.room.status === "lobby" && !state.room.tournament;
      name.node.hidden = !canRename && !places.some((place) => place.canSit);
      const seatedAs = state.you && state.room.seats[state.you.seat]?.name;
      if (seatedAs && document.activeElement !== name.input) name.input.value = seatedAs;
      // A number that told two names apart is no part of the player's own.
      if (wasSeated && !seatedAs) name.input.value = ownName();
      wasSeated = Boolean(seatedAs);
      // An unchanged seat is left alone: its list of levels may be open.
      for (const [seat, place] of places.entries()) {
        if (drawn[seat] !== JSON.stringify(place)) draw(seat, place);
        drawn[seat] = JSON.stringify(place);
      }
    },
  };
}
