import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatName } from "../lib/names.js";
import { tileElement, tileRow } from "../lib/tile.js";
import { openDialog } from "../lib/ui.js";
import { can, isOwnTurn, PLACES, redraw, seatAt } from "./parts.js";
import { tileCount } from "./plates.js";

/** @import { TableState } from "../lib/connection.js" */
/** @import { Piece } from "./slots.js" */

/** What the pile at each place is for. */
const ACTIONS = /** @type {const} */ ([["discard"], [], [], ["take", "return"]]);

/** The four piles of discards, by their owners' places. One's own takes a discard; the left one gives a tile. */
export function pilesView() {
  const piles = PLACES.map((place) => {
    const well = el("span", { class: "well" });
    const verb = el("span", { class: "pile-verb" });
    const owner = el("span", { class: "unseen" });
    const drop = { 0: "discard", 3: "return" }[place];
    const top = el("button", { class: "pile-top", "data-pile": place, "data-drop": drop }, verb, owner, well);
    const count = el("button", { class: "pile-count", "data-action": "discards", "data-pile": place });
    return {
      node: el("div", { class: "pile", "data-place": place }, top, count),
      top,
      well,
      verb,
      owner,
      count,
    };
  });

  /**
   * @param {TableState} state
   * @param {Piece[]} held
   */
  function show(state, held) {
    const { board, room, you } = state;
    piles.forEach(({ top, well, verb, owner, count }, place) => {
      const seat = seatAt(state, place);
      const tiles = board?.piles[seat] ?? [];
      const title = t("table.discards_of", { name: seatName(room.seats, seat) });
      const thrown = t("table.thrown", { count: tiles.length });
      const action = ACTIONS[place].find((each) => can(state, each));
      redraw(well, [tiles.slice(-2), board?.okey], () => {
        // The tile beneath shows while the top one is in the air.
        const [beneath, uppermost] = [-2, -1]
          .map((at) => tiles.at(at))
          .map((tile) => tile && tileElement(tile, { okey: board?.okey }));
        if (beneath) beneath.ariaHidden = "true";
        return [beneath, uppermost];
      });
      const isFined = action === "discard" && held.length === 1 && Boolean(you?.fined.includes(held[0].tile));
      redraw(verb, [action, isFined], () => action && t(isFined ? "table.discard_fined" : `table.${action}`));
      top.toggleAttribute("data-fined", isFined);
      redraw(count, tiles.length, () => thrown);
      top.dataset.action = action ?? "discards";
      redraw(owner, title, () => ` ${title} `);
      top.tabIndex = action ? 0 : -1;
      top.toggleAttribute("data-lit", action === "take" || (action === "discard" && held.length === 1));
      count.ariaLabel = `${thrown}: ${title}`;
      count.hidden = !tiles.length;
    });
  }

  return { nodes: piles.map(({ node }) => node), wells: piles.map(({ well }) => well), show };
}

/**
 * @param {TableState} state
 * @param {number} place
 */
export function openDiscards(state, place) {
  const seat = seatAt(state, place);
  const tiles = state.board?.piles[seat] ?? [];
  openDialog(
    t("table.discards_of", { name: seatName(state.room.seats, seat) }),
    el("div", { class: "discards" }, tileRow(tiles, state.board?.okey)),
    el("p", { class: "muted" }, t(tiles.length ? "table.oldest_first" : "table.no_discards")),
  );
}

/** The stock, the indicator and the okey. */
export function centreView() {
  const [stock, indicator, okey] = [0, 1, 2].map(() => el("span", { class: "well" }));
  const caption = el("small");
  const draw = el("button", { class: "stock", "data-action": "draw" }, caption, " ", stock);
  const node = el(
    "div",
    { class: "centre" },
    el("button", { "data-action": "indicator" }, indicator, el("small", {}, t("table.indicator"))),
    draw,
    el("div", {}, okey, el("small", {}, t("table.okey"))),
  );

  /** @param {TableState} state */
  function show(state) {
    const { board } = state;
    const size = board?.stock_size ?? 0;
    const word = t(can(state, "draw") ? "table.draw" : "table.stock");
    redraw(stock, size, () => [
      size > 0 && tileElement(null),
      board && el("b", { class: "stock-size" }, size),
    ]);
    redraw(caption, word, () => word);
    redraw(indicator, board?.indicator, () => board && tileElement(board.indicator));
    redraw(okey, board?.okey, () => board && tileElement(board.okey, { okey: board.okey }));
    draw.ariaLabel = `${word} ${tileCount(size)}`;
    draw.toggleAttribute("data-lit", can(state, "draw"));
    draw.toggleAttribute("data-last", isOwnTurn(state) && Boolean(state.you?.last_turn));
  }

  return { node, stock, indicator, show };
}
