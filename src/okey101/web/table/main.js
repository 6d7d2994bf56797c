import { Connection } from "../lib/connection.js";
import { el, fill } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { joinFairDeals } from "../room/fair.js";
import { announceChanges } from "../room/notices.js";
import { mountGame } from "./game.js";
import { redraw } from "./parts.js";

await loadMessages("table", "room", "hint");

const connection = new Connection(location.pathname.split("/")[2].toUpperCase());
joinFairDeals(connection);
announceChanges(connection);

const lobby = el("main", { hidden: true });
const game = el("main", { class: "game", hidden: true });
const trouble = el("p", { class: "trouble", role: "status", hidden: true });
const reason = el("p", { role: "status" }, t("table.connecting"));
const door = el(
  "main",
  { class: "card stack door" },
  reason,
  el("a", { class: "button", href: "/" }, t("common.home")),
);
fill(document.body, door, lobby, game, trouble);

function showTrouble() {
  const { online, refusal, state } = connection;
  const words = refusal?.message ?? (online ? "" : t("table.reconnecting"));
  trouble.hidden = !words || !state;
  if (words) redraw(state ? trouble : reason, words, () => words);
}
connection.onStatus(showTrouble);

connection.onState(({ room }, previous) => {
  const waiting = room.status === "lobby";
  document.body.dataset.status = room.status;
  door.remove();
  showTrouble();
  lobby.hidden = !waiting;
  game.hidden = waiting;
  if (waiting && !previous)
    import("../room/lobby.js").then(({ mountLobby }) => mountLobby(lobby, connection));
  if (!waiting && previous?.room.status === "lobby") {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    lobby.remove();
  }
});

mountGame(game, connection);
