import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatName } from "../lib/names.js";
import { tileElement } from "../lib/tile.js";
import { icon, toast } from "../lib/ui.js";
import { mountChat } from "../room/chat.js";
import { slowTurns } from "./absence.js";
import { controlsView } from "./controls.js";
import { flyDeal, flyMoves, takenBack } from "./flights.js";
import { handling } from "./handling.js";
import { openHelp } from "./help.js";
import { showHint } from "./hint.js";
import { meldsView } from "./melds.js";
import { openMenu, openTable } from "./menu.js";
import { flyIn, flyOut } from "./motion.js";
import { playerMoves } from "./moves.js";
import { narrator } from "./narrator.js";
import { isAlone, isOwnTurn, placeOf, redraw } from "./parts.js";
import { centreView, openDiscards, pilesView } from "./piles.js";
import { platesView } from "./plates.js";
import { Rack, tilesOf } from "./rack.js";
import { handKey, rackKeeper } from "./rack-keeper.js";
import { rackView } from "./rack-view.js";
import { handEndings } from "./results.js";
import { openSheet } from "./sheet.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @import { IconName } from "../lib/ui.js" */
/** @import { Piece } from "./slots.js" */

// Sixteen columns are the fewest that hold ten pairs and two more tiles, with their gaps, in two rows.
const upright = matchMedia("(orientation: portrait)");
const shapeNow = () => (upright.matches ? { columns: 9, rows: 4 } : { columns: 16, rows: 2 });

/** @type {(action: string, picture: IconName) => HTMLElement} */
const tool = (action, picture) =>
  el(
    "button",
    { class: "tool", "data-action": action, "aria-label": t(`table.${action}`) },
    icon(picture),
    el("span", {}, t(`table.${action}`)),
  );

/**
 * Builds the table in `root` and keeps it in step with the server.
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export function mountGame(root, connection) {
  const current = () => /** @type {TableState} */ (connection.state);
  const rack = new Rack(shapeNow());
  const keeper = rackKeeper(connection, rack, show);
  const moves = playerMoves(connection, rack, { changed: show, weighed: () => keeper.pending });
  const slow = slowTurns(connection, show);
  const controls = controlsView(rack, connection, slow.canCall);
  const [ownRack, plates] = [rackView(rack), platesView(connection)];
  const [melds, piles, centre] = [meldsView(), pilesView(), centreView()];
  const voice = narrator(plates.bubble);
  const endings = handEndings(connection);
  const hint = tool("hint", "hint");
  const handNumber = el("h1", { class: "hand-number" });
  const chat = mountChat(connection, (seat, text) => {
    plates.bubble(placeOf(current(), seat), text);
    voice.say(`${seatName(current().room.seats, seat)}: ${text}`);
  });

  const hands = handling(root, {
    rack,
    moves,
    tileOf: ownRack.tileOf,
    changed: show,
    actions: {
      draw: () => moves.draw(),
      take: () => moves.take(),
      return: () => moves.giveBack(),
      show: moves.show,
      indicator: () => (current().you?.can.includes("show") ? moves.show() : explainIndicator(current())),
      discard: () => toast(t("table.pick_first")),
      discards: (button) => openDiscards(current(), Number(button.dataset.pile)),
      "sort-melds": () => moves.sort("melds"),
      "sort-pairs": () => moves.sort("pairs"),
      "lay-melds": () => moves.lay("melds"),
      "lay-pairs": () => moves.lay("pairs"),
      "add-all": moves.addAll,
      "take-back": moves.takeBack,
      hint: () => moves.hint(showHint),
      newcomer: openHelp,
      resume: () => connection.send({ type: "resume" }).catch(toast),
      "call-clock": slow.call,
      "go-on": () => connection.send({ type: "go_on" }).catch(toast),
      watching: () => openTable(connection),
      claimed: () => openTable(connection),
      menu: () => openMenu(connection),
      sheet: () => openSheet(current()),
      result: endings.openResult,
      standings: endings.openStandings,
      "next-hand": endings.ready,
    },
  });

  // In the order in which the keyboard should meet them: what a turn needs comes first.
  fill(
    root,
    el("div", { class: "near" }, piles.nodes[3], centre.node, controls.total),
    el("div", { class: "bench" }, ownRack.node, controls.left, controls.right),
    piles.nodes[0],
    el("div", { class: "middle" }, melds.node, controls.offers),
    el("div", { class: "far" }, piles.nodes[2], plates.nodes.slice(1).reverse(), piles.nodes[1]),
    el("div", { class: "self" }, plates.nodes[0], controls.prompt),
    el("div", { class: "tools-left" }, tool("menu", "menu"), handNumber),
    el("div", { class: "tools-right" }, hint, chat, tool("sheet", "sheet")),
    voice.node,
  );

  function show() {
    const state = current();
    const { room, you } = state;
    const alone = isAlone(state);
    keeper.keep(state);
    root.toggleAttribute("data-watching", !you);
    root.toggleAttribute("data-own-turn", isOwnTurn(state));
    root.toggleAttribute("data-busy", moves.busy || keeper.pending !== null);
    root.dataset.step = String(state.step);
    hint.hidden = !you || !alone || !room.settings.aids || room.matched;
    chat.hidden = alone && !room.chat.length;
    redraw(handNumber, [room.hand, room.settings.hands], () =>
      t("table.hand_of", { hand: room.hand, hands: room.settings.hands }),
    );
    for (const part of [ownRack, controls, plates, piles, centre, melds]) part.show(state, hands.held);
    hands.remeasure();
  }

  let dealt = "";
  /**
   * Brings the rack up to date. `isNew` tells whether it was dealt just now.
   * @type {(state: TableState) => { left: Piece[], came: Piece[], isNew: boolean }}
   */
  function updateRack(state) {
    const tiles = state.you?.rack ?? [];
    const key = `${handKey(state)} ${state.board?.indicator}`;
    if (key === dealt) return { ...rack.hold(tiles), isNew: false };
    dealt = key;
    rack.deal(tiles);
    const restored = state.board !== null && keeper.restore(state);
    rack.hold(tiles);
    return { left: [], came: [], isNew: !restored && state.room.status === "playing" };
  }

  connection.onState((state, previous) => {
    if (state.room.status === "lobby" || state.room.closed) return;
    const { board } = state;
    const before = previous?.room.hand === state.room.hand ? previous.board : null;
    const undone =
      board && before && board.move_count < before.move_count ? takenBack(before, board, melds.tilesOf) : [];
    const { left, came, isNew } = updateRack(state);
    if (!isOwnTurn(state)) rack.endTurn();
    const origins = left.flatMap((piece) => {
      const box = hands.releasedAt(piece) ?? ownRack.tileOf(piece)?.getBoundingClientRect();
      return box ? [{ tile: piece.tile, box }] : [];
    });
    show();

    const nodesOf = (/** @type {Piece[]} */ pieces) => pieces.flatMap((piece) => ownRack.tileOf(piece) ?? []);
    if (isNew) flyDeal(nodesOf(rack.pieces), centre.stock);
    if (board && before) {
      flyMoves({ ...state, board }, before, {
        plates: plates.nodes,
        wells: piles.wells,
        stock: centre.stock,
        indicator: centre.indicator,
        meldTiles: melds.tilesOf,
        left: origins,
        came: nodesOf(came),
        released: hands.releasedAt(),
      });
      const plate = plates.nodes[placeOf(state, board.on_turn)];
      for (const { tile, box } of undone) {
        const index = came.findIndex((piece) => piece.tile === tile);
        if (index < 0) flyOut(tileElement(tile, { okey: board.okey }), box, plate.getBoundingClientRect());
        else flyIn(ownRack.tileOf(came.splice(index, 1)[0]), box);
      }
    }
    voice.tell(state, previous, tilesOf(came));
    endings.follow(state, previous);
  });

  upright.addEventListener("change", () => {
    rack.reshape(shapeNow());
    if (dealt) show();
  });
}

/** @param {TableState} state */
function explainIndicator({ board }) {
  if (board) toast(t("table.about_indicator", { tile: board.indicator, tiles: [board.okey] }));
}
