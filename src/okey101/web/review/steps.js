// A hand cut into the steps that the page shows, and what each step changed.

/** @import { BoardView, Move, Position, SortedRack, Verdict, Walkthrough } from "../protocol.js" */
/**
 * The moves from index `from` up to `to`. The deal and the hand's end are steps with none.
 * @typedef {{ from: number, to: number, seat: number | null, verdict?: Verdict }} Step
 */
/**
 * Some moves, with the board and the racks' figures as they are after them.
 * @typedef {object} Scene
 * @property {Position} before
 * @property {Move[]} moves
 * @property {boolean} isAdvice whether the moves are the coach's
 * @property {BoardView} board
 * @property {(Omit<SortedRack, "worth"> & { worth: number | null })[]} racks
 */
/** @typedef {{ tile: string | null, came: boolean, went: "laid" | "discarded" | null }} HeldTile null is face down */

/**
 * Each turn is a step, but the reviewed seat's is cut after its draw: it decides again on seeing the tile.
 * @param {Walkthrough} hand
 * @param {number} reviewed
 * @param {Verdict[]} verdicts
 * @returns {Step[]}
 */
export function stepsOf({ moves }, reviewed, verdicts) {
  const judged = new Map(verdicts.map((verdict) => [verdict.decision.move, verdict]));
  /** @param {number} index */
  function begins(index) {
    const last = moves[index - 1];
    return !last || last.do === "discard" || (last.do === "draw" && last.seat === reviewed);
  }
  const cuts = [...moves.keys()].filter((index) => judged.has(index) || begins(index));
  const end = moves.length;
  return [
    { from: 0, to: 0, seat: null },
    ...cuts.map((from, index) => ({
      from,
      to: cuts[index + 1] ?? end,
      seat: moves[from].seat,
      verdict: judged.get(from),
    })),
    { from: end, to: end, seat: null },
  ];
}

/**
 * A step as it was played, or with the coach's moves where it has better ones.
 * @param {Walkthrough} hand
 * @param {Step} step
 * @param {boolean} better
 * @returns {Scene}
 */
export function sceneOf({ positions, moves }, { from, to, verdict }, better) {
  const before = positions[from];
  if (!better || !verdict?.better) {
    const { board, racks } = positions[to];
    return { before, moves: moves.slice(from, to), board, racks, isAdvice: false };
  }
  const { best } = verdict.decision;
  const racks = before.racks.map((rack, seat) => {
    // Only the solver could say what is left of a meld that loses a tile.
    const isBroken = best.some(
      (move) => move.seat === seat && move.do === "discard" && !rack.loose.includes(move.tile),
    );
    return { ...rack, worth: isBroken ? null : rack.worth, needed: verdict.needed?.[seat] ?? rack.needed };
  });
  // Advice is given before the draw, and must not seem to know the tile.
  return {
    before: { ...before, next_draw: null },
    moves: best,
    board: verdict.better,
    racks,
    isAdvice: true,
  };
}

/**
 * The turn that the standings called for, if it is neither the played nor the better one.
 * @param {Walkthrough} hand
 * @param {Step} step
 * @returns {Scene | null}
 */
export function sceneToWin(hand, step) {
  const { verdict } = step;
  if (!verdict?.to_win || !verdict.decision.for_match) return null;
  const decision = { ...verdict.decision, best: verdict.decision.for_match.moves };
  return sceneOf(hand, { ...step, verdict: { ...verdict, decision, better: verdict.to_win } }, true);
}

/** Null in singles. @type {(hand: Walkthrough, seat: number) => number | null} */
export const partnerOf = ({ table }, seat) => (table.settings.teams ? (seat + 2) % 4 : null);

/** Whether the player is to blame for it. @param {Verdict | undefined} verdict */
export const isOwnMistake = (verdict) => Boolean(verdict?.decision.mistake && !verdict.stand_in);

/**
 * The tile that a move brings to the rack, if any.
 * @param {Move} move
 * @param {Position} before the position at the start of its step
 */
export function arrival(move, before) {
  if (move.do === "draw") return before.next_draw;
  if (move.do === "take") return before.offered;
  return move.do === "swap" ? before.board.okey : null;
}

/**
 * The mover's rack as it was held, with the tiles that came, and those that went marked.
 * @param {Position} before
 * @param {Move[]} moves
 * @returns {HeldTile[][]} in its groups
 */
export function changedRack(before, moves) {
  const { melds, loose } = before.racks[moves[0].seat];
  const came = moves.flatMap((move) => arrival(move, before) ?? (move.do === "draw" ? [null] : []));
  /** @type {HeldTile[][]} */
  const groups = [...melds, loose, came].map((tiles) =>
    tiles.map((tile) => ({ tile, came: tiles === came, went: null })),
  );
  const all = groups.flat();
  // Of twins, the one in a meld is laid, and the loose one is added or discarded.
  const looseFirst = [...all].reverse();
  /** @type {(among: typeof all, tile: string | null, went: "laid" | "discarded") => void} */
  function mark(among, tile, went) {
    const found = among.find((each) => each.tile === tile && !each.went);
    if (found) found.went = went;
  }
  for (const move of moves) {
    if (move.do === "lay") {
      const tiles = move.melds.flatMap((meld) => meld.run ?? meld.group ?? meld.pair ?? []);
      for (const tile of tiles) mark(all, tile, "laid");
    } else if (move.do === "return") mark(looseFirst, before.offered, "discarded");
    else if ("tile" in move) mark(looseFirst, move.tile, move.do === "discard" ? "discarded" : "laid");
  }
  return groups.filter((group) => group.length);
}

/**
 * A rack as it is drawn: its melds, and then its other tiles. What was laid is drawn on the table instead.
 * @param {Scene} scene
 * @param {number} seat
 * @returns {{ melds: HeldTile[][], loose: HeldTile[] }}
 */
export function shownRack({ before, moves, racks, isAdvice }, seat) {
  const changed = moves[0]?.seat === seat ? changedRack(before, moves) : [];
  const held = changed.flat();
  const came = held.filter((each) => each.came && !each.went).map(({ tile }) => tile);
  // Only a position of the real hand comes sorted; the coach's turn leaves the rack in its old order.
  if (isAdvice && changed.length) {
    const kept = changed.map((group) => group.filter(({ went }) => went !== "laid"));
    const count = before.racks[seat].melds.length;
    return { melds: kept.slice(0, count).filter((group) => group.length), loose: kept.slice(count).flat() };
  }
  /** @type {(tile: string) => HeldTile} */
  function place(tile) {
    const at = came.indexOf(tile);
    if (at >= 0) came.splice(at, 1);
    return { tile, came: at >= 0, went: null };
  }
  // Of twins, the loose one is the newcomer.
  const loose = [...racks[seat].loose.map(place), ...held.filter(({ went }) => went === "discarded")];
  return { melds: racks[seat].melds.map((meld) => meld.map(place)), loose };
}

/**
 * For each tile of a meld, whether it came to the table since the earlier board.
 * @param {BoardView} earlier
 * @param {BoardView} board
 * @param {number} index
 */
export function newInMeld(earlier, board, index) {
  const old = [...(earlier.melds[index]?.tiles ?? [])];
  return board.melds[index].tiles.map((tile) => {
    const place = old.indexOf(tile);
    if (place >= 0) old.splice(place, 1);
    return place < 0;
  });
}
