import { tileElement } from "../lib/tile.js";
import { flyIn, flyOut } from "./motion.js";
import { placeOf } from "./parts.js";

/** @import { TableState } from "../lib/connection.js" */
/** @import { BoardView } from "../protocol.js" */
/**
 * Where things are, after the update.
 * @typedef {object} Scene
 * @property {Element[]} plates by place
 * @property {Element[]} wells the piles, by place
 * @property {Element} stock
 * @property {Element} indicator
 * @property {(index: number) => Element[]} meldTiles
 * @property {{ tile: string, box: DOMRect }[]} left what left one's own rack, and from where
 * @property {Element[]} came what came onto it
 * @property {DOMRect | undefined} released where a tile dragged from the stock or a pile was let go
 */

const STAGGER_MS = 35;

/** @param {Element} node */
const boxOf = (node) => node.getBoundingClientRect();

/**
 * Flies the tiles of each new move from where they were to where they are.
 * @param {TableState & { board: BoardView }} state
 * @param {BoardView} before
 * @param {Scene} scene
 */
export function flyMoves(state, before, scene) {
  const { board, moves, you } = state;
  const left = [...scene.left];
  const came = [...scene.came];
  let laid = before.melds.length;
  let delay = 0;

  for (const [number, move] of moves.entries()) {
    const place = placeOf(state, move.seat);
    const own = move.seat === you?.seat;
    const neighbour = scene.wells[(place + 3) % 4];

    /** @type {(tile: string | null, to: Element | null | undefined) => void} */
    const give = (tile, to) => {
      const index = own ? left.findIndex((each) => each.tile === tile) : -1;
      flyIn(to, index < 0 ? boxOf(scene.plates[place]) : left.splice(index, 1)[0].box, delay);
      delay += STAGGER_MS;
    };
    /** @type {(tile: string | null, from: Element) => void} */
    const get = (tile, from) => {
      if (own) flyIn(came.shift(), scene.released ?? boxOf(from), delay);
      else flyOut(tileElement(tile, { okey: board.okey }), boxOf(from), boxOf(scene.plates[place]), delay);
    };

    if (move.do === "draw") get(null, scene.stock);
    else if (move.do === "take") get(before.piles[(move.seat + 3) % 4].at(-1) ?? null, neighbour);
    else if (move.do === "return") give(before.taken, neighbour.lastElementChild);
    else if (move.do === "discard") give(move.tile, scene.wells[place].lastElementChild);
    else if (move.do === "show")
      flyOut(tileElement(board.indicator), boxOf(scene.indicator), boxOf(scene.plates[place]));
    else if (move.do === "lay") {
      for (const index of move.melds.map(() => laid++)) {
        for (const [at, node] of scene.meldTiles(index).entries()) give(board.melds[index].tiles[at], node);
      }
    } else {
      const tiles = scene.meldTiles(move.meld);
      if (move.do === "swap") {
        const node = tiles[board.melds[move.meld].tiles.lastIndexOf(move.tile)];
        give(move.tile, node);
        get(board.okey, node);
      } else {
        const low = move.end === "low" && board.melds[move.meld].kind === "run";
        const later = moves
          .slice(number + 1)
          .filter((next) => next.do === "add" && next.meld === move.meld && next.end === move.end);
        give(move.tile, tiles.at(low ? later.length : -1 - later.length));
      }
    }
  }
}

/**
 * Flies the dealt tiles onto the rack.
 * @param {Element[]} tiles
 * @param {Element} stock
 */
export function flyDeal(tiles, stock) {
  const from = boxOf(stock);
  for (const [index, tile] of tiles.entries()) flyIn(tile, from, index * 18);
}

/**
 * Before an update that takes table moves back: where the tiles lie that are about to go.
 * @type {(before: BoardView, board: BoardView, meldTiles: Scene["meldTiles"]) => Scene["left"]}
 */
export function takenBack(before, board, meldTiles) {
  return before.melds.flatMap((meld, index) => {
    const staying = [...(board.melds[index]?.tiles ?? [])];
    return meld.tiles.flatMap((tile, at) => {
      if (!staying.includes(tile)) return [{ tile, box: boxOf(meldTiles(index)[at]) }];
      staying.splice(staying.indexOf(tile), 1);
      return [];
    });
  });
}
