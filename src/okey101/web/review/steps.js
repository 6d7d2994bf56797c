// A hand cut into the steps that the page shows, and what each step changed.

/** @import { BoardView, Move, Position, Verdict, Walkthrough } from "../protocol.js" */
/**
 * The moves from index `from` up to `to`. The deal and the hand's end are steps with none.
 * @typedef {{ from: number, to: number, seat: number | null, verdict?: Verdict }} Step
 */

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
 * @returns {{ tile: string, came: boolean, went: "laid" | "discarded" | null }[][]} in its groups
 */
export function changedRack(before, moves) {
  const { melds, loose } = before.racks[moves[0].seat];
  const came = moves.flatMap((move) => arrival(move, before) ?? []);
  /** @type {ReturnType<typeof changedRack>} */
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
