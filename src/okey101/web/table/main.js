import { codeInAddress, hasServer, root } from "../lib/address.js";
import { takeTableAddress } from "../lib/ahead.js";
import { Connection } from "../lib/connection.js";
import { el, fill } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { recall } from "../lib/memory.js";
import { loadMe } from "../lib/player.js";
import { toast } from "../lib/ui.js";
import { joinFairDeals } from "../room/fair.js";
import { mutingChanged } from "../room/muting.js";
import { announceChanges } from "../room/notices.js";
import { passFor } from "../room/pass.js";
import "../room/reach.js";
import { tournamentLink } from "../room/tournament.js";
import { tellMissedTurns } from "./absence.js";
import { mountGame } from "./game.js";
import { redraw } from "./parts.js";
import { PRACTICES } from "./practice.js";

takeTableAddress();
await loadMessages("table", "room", "hint");

const code = codeInAddress();
const pass = hasServer ? await passFor(code) : { token: null, borrowed: false, isLinked: false };
const connection = new Connection(code, pass);
// The lobby offers the player's name, and the chat leaves out whom they have blocked.
const known = loadMe().then(mutingChanged, () => {});
if (hasServer) joinFairDeals(connection);
announceChanges(connection);
tellMissedTurns(connection);

const lobby = el("main", { hidden: true });
const game = el("main", { class: "game", hidden: true });
const trouble = el("p", { class: "trouble", role: "status", hidden: true });
const reason = el("p", { role: "status" }, t(hasServer ? "table.connecting" : "table.setting_up"));
const door = el(
  "main",
  { class: "card stack door" },
  reason,
  el("a", { class: "button", href: root }, t("common.home")),
);
fill(document.body, door, lobby, game, trouble);

function showTrouble() {
  const { online, silent, refusal, state } = connection;
  const key = online ? silent && "room.no_answer" : "table.reconnecting";
  const words = refusal?.message ?? (key ? t(key) : "");
  trouble.hidden = !words || !state;
  if (words) redraw(state ? trouble : reason, words, () => words);
}
connection.onStatus(showTrouble);

/**
 * The message that stands in place of the table, if one does.
 * @param {import("../lib/connection.js").TableState} state
 */
function whyShut({ room, you }) {
  if (room.closed) return room.tournament ? "table.closed_by_organiser" : "table.closed";
  if (!room.matched || room.status === "finished") return null;
  if (room.status === "lobby") return "table.gathering";
  const isExpected = you || room.visitors.some(({ player }) => player === connection.player);
  return recall("matched-to", "") === code && !isExpected ? "table.seat_gone" : null;
}

connection.onState((state, previous) => {
  const { room } = state;
  const waiting = room.status === "lobby";
  document.body.dataset.status = room.status;
  const shut = whyShut(state);
  if (!previous && !shut && pass.isLinked && !state.you) toast(t("links.no_seat"), "bad");
  if (shut) redraw(reason, shut, () => t(shut));
  if (!previous && room.tournament) reason.after(tournamentLink(room.tournament, "primary"));
  shut ? document.body.prepend(door) : door.remove();
  showTrouble();
  lobby.hidden = !waiting || room.matched;
  game.hidden = waiting || shut !== null;
  if (!lobby.hidden && !previous)
    Promise.all([import("../room/lobby.js"), known]).then(([{ mountLobby }]) =>
      mountLobby(lobby, connection),
    );
  if (room.closed || (!waiting && previous?.room.status === "lobby")) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    lobby.remove();
  }
});

const mounted = mountGame(game, connection);
connection.onState(({ room }, previous) => {
  if (previous || !room.practice) return;
  document.body.dataset.practice = room.practice.kind;
  PRACTICES[room.practice.kind]().then(({ mount }) => mount(mounted, connection), toast);
});
