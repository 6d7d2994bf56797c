import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatName } from "../lib/names.js";
import { tileElement } from "../lib/tile.js";
import { icon, toast } from "../lib/ui.js";
import { keepAwake } from "../lib/wake-lock.js";
import { mountChat } from "../room/chat.js";
import { slowTurns } from "./absence.js";
import { controlsView } from "./controls.js";
import { flyDeal, flyMoves, takenBack } from "./flights.js";
import { handling } from "./handling.js";
import { openHelp } from "./help.js";
import { showHint } from "./hint.js";
import { explainIndicator } from "./indicator.js";
import { meldsView } from "./melds.js";
import { openMenu, openTable } from "./menu.js";
import { flyIn, flyOut } from "./motion.js";
import { playerMoves } from "./moves.js";
import { narrator } from "./narrator.js";
import { isAlone, isOwnTurn, placeOf, redraw, seatAt } from "./parts.js";
import { centreView, openDiscards, pilesView } from "./piles.js";
import { platesView } from "./plates.js";
import { largeTiles } from "./preferences.js";
import { Rack, tilesOf } from "./rack.js";
import { handKey, rackKeeper } from "./rack-keeper.js";
import { rackView } from "./rack-view.js";
import { deliver, isReaction, openReactions } from "./reactions.js";
import { handEndings } from "./results.js";
import { openSheet } from "./sheet.js";
import { sound } from "./sound.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @import { IconName } from "../lib/ui.js" */
/** @import { Piece } from "./slots.js" */

const upright = matchMedia("(orientation: portrait)");

/** Sixteen columns are the fewest that hold ten pairs and two more tiles, with their gaps, in two rows. */
function shapeNow() {
  const columns = (upright.matches ? [9, 8] : [16, 14])[Number(largeTiles.on)];
  return { columns, rows: upright.matches ? 4 : 2 };
}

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
  const chat = mountChat(connection, (line, text) => {
    const sentence = `${seatName(current().room.seats, line.seat)}: ${text}`;
    plates.bubble(placeOf(current(), line.seat), text);
    // The result and the standings hide the plates, just when people congratulate each other.
    if (endings.isOpen()) toast(sentence);
    else voice.say(sentence);
    if (isReaction(line)) deliver(line, current(), plates);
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
      discard: () => moves.refuse(t("table.pick_first")),
      discards: (button) => openDiscards(current(), Number(button.dataset.pile)),
      "sort-melds": () => moves.sort("melds"),
      "sort-pairs": () => moves.sort("pairs"),
      "lay-melds": () => moves.lay("melds"),
      "lay-pairs": () => moves.lay("pairs"),
      "add-all": moves.addAll,
      "take-back": moves.takeBack,
      hint: () => moves.hint(showHint),
      newcomer: () => openHelp(current()),
      resume: () => connection.send({ type: "resume" }).catch(toast),
      "call-clock": slow.call,
      "go-on": () => connection.send({ type: "go_on" }).catch(toast),
      watching: () => openTable(connection),
      claimed: () => openTable(connection),
      menu: () => openMenu(connection, reshape),
      player: (button) => openReactions(connection, seatAt(current(), Number(button.dataset.at))),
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

  /** Called with what is picked up, each time that the table is drawn. @type {((held: Piece[]) => void)[]} */
  const onShow = [];

  function show() {
    const state = current();
    const { room, you } = state;
    const alone = isAlone(state);
    keeper.keep(state);
    root.toggleAttribute("data-watching", !you);
    root.toggleAttribute("data-own-turn", isOwnTurn(state));
    root.toggleAttribute("data-busy", moves.busy || keeper.pending !== null);
    root.toggleAttribute("data-large", largeTiles.on);
    root.style.setProperty("--columns", String(rack.shape.columns));
    root.dataset.rows = String(rack.rows);
    root.dataset.step = String(state.step);
    hint.hidden = !you || !alone || !room.settings.aids || room.matched || Boolean(room.practice);
    chat.hidden = alone && !room.chat.length;
    redraw(handNumber, [room.hand, room.settings.hands], () =>
      t("table.hand_of", { hand: room.hand, hands: room.settings.hands }),
    );
    for (const part of [ownRack, controls, plates, piles, centre, melds]) part.show(state, hands.held);
    for (const listener of onShow) listener(hands.held);
    hands.redrawn();
  }

  /** Once the player has opened, the melds get the rack's spare rows. @param {TableState} state */
  function shrinkRack(state) {
    const { board, you } = state;
    const hasDrawn = isOwnTurn(state) && board?.phase === "play";
    if (you && board?.openings[you.seat]) rack.shrink(you.rack.length + Number(!hasDrawn));
  }

  let dealt = "";
  /**
   * Brings the rack up to date. `isNew` tells whether it was dealt just now.
   * @type {(state: TableState) => { left: Piece[], came: Piece[], isNew: boolean }}
   */
  function updateRack(state) {
    const tiles = state.you?.rack ?? [];
    const key = `${handKey(state)} ${state.board?.indicator}`;
    if (key === dealt) {
      const { left, came } = rack.hold(tiles);
      if (left.length || came.length > 1) shrinkRack(state);
      return { left, came, isNew: false };
    }
    dealt = key;
    rack.deal(tiles);
    const restored = state.board !== null && keeper.restore(state);
    rack.hold(tiles);
    // Another device may have taken it.
    rack.fresh ??=
      (isOwnTurn(state) && rack.pieces.findLast(({ tile }) => tile === state.board?.taken)) || null;
    shrinkRack(state);
    return { left: [], came: [], isNew: !restored && state.room.status === "playing" };
  }

  connection.onState((state, previous) => {
    keepAwake(needsScreen(state));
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
    if (isNew) {
      flyDeal(nodesOf(rack.pieces), centre.stock);
      sound("deal");
    }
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

  function reshape() {
    rack.reshape(shapeNow());
    if (!dealt) return;
    shrinkRack(current());
    show();
  }
  upright.addEventListener("change", reshape);
  return { root, rack, moves, endings, show, onShow };
}

/**
 * A locked screen drops the link, and then a bot takes the seat. Between hands the next deal may come by itself.
 * @param {TableState} state
 */
function needsScreen({ room, you }) {
  const isLive = ["dealing", "playing", "scored"].includes(room.status) && !room.closed;
  return isLive && Boolean(you && !room.abandoned.includes(you.seat));
}
