import { randomHex } from "../lib/api.js";
import { levelOf } from "../lib/names.js";
import { sameHashes } from "./deal-check.js";
import { updateNote } from "./deal-notes.js";
import { commitment } from "./shuffle.js";

/** @import { Connection, Request, TableState } from "../lib/connection.js" */
/** @import { Note } from "./deal-notes.js" */

/**
 * Gives this browser's seed to every deal at which it is seated, and notes what it sees of every deal.
 * @param {Connection} connection
 */
export function joinFairDeals(connection) {
  /** This tab's seeds, by deal. Another tab's write can overtake this one's, so they are stored again. */
  const made = new Map();
  const sent = new Set();

  /** @param {Request} request */
  function sendOnce(request) {
    const key = JSON.stringify(request);
    if (sent.has(key)) return;
    sent.add(key);
    // Too late, or another tab was first: the verdict will say whether a seed went in.
    connection.send(request).catch(() => {});
  }

  connection.onState((state, previous) => {
    const { code, hand, status, deal, seats } = state.room;
    if (!deal?.shares.length || (status !== "dealing" && status !== "playing")) return;
    const server = deal.shares[0].hash;
    const key = `${hand} ${server}`;
    const own = deal.shares.find((share) => share.seat === state.you?.seat);
    const asked = deal.stage === "commit" && state.you !== null && !own;

    // With nobody else to give a seed, all the hashes are known already, and a round trip is saved.
    const isOnlyPerson = asked && seats.every((seat, number) => levelOf(seat) || number === state.you?.seat);

    const note = updateNote(code, hand, server, (note) => {
      if (isOnlyPerson) note.revealedEarly = true;
      if (asked && !note.seeds.length && !made.has(key)) made.set(key, randomHex(32));
      if (made.has(key) && !note.seeds.includes(made.get(key))) note.seeds.push(made.get(key));
      if (deal.stage !== "commit") note.shares ??= deal.shares;
      if (status === "playing") noteTiles(note, state, previous);
    });

    if (asked) sendOnce({ type: "commit_seed", hand, hash: commitment(note.seeds[0]) });
    if (isOnlyPerson) sendOnce({ type: "reveal_seed", hand, seed: note.seeds[0] });
    // Once a seed is out, whoever could still add or change a hash would choose the deal.
    if (deal.stage === "reveal" && own && sameHashes(note.shares ?? [], deal.shares)) {
      const seed = note.seeds.find((each) => commitment(each) === own.hash);
      if (seed) sendOnce({ type: "reveal_seed", hand, seed });
    }
  });
}

/**
 * @param {Note} note
 * @param {TableState} state
 * @param {TableState | null} previous
 */
function noteTiles(note, { board, you, moves }, previous) {
  if (!board) return;
  note.dealer ??= board.dealer;
  note.indicator ??= board.indicator;
  if (!you) return;

  const firstTurn = (you.seat - board.dealer + 3) % 4;
  const beforeFirstMove = firstTurn === 0 ? !board.openings[you.seat] : board.phase === "draw";
  if (board.turn < firstTurn || (board.turn === firstTurn && beforeFirstMove)) {
    note.rack ??= { seat: you.seat, tiles: you.rack };
  }

  const justDrew = moves.length === 1 && moves[0].do === "draw" && moves[0].seat === you.seat;
  if (justDrew && previous?.you?.seat === you.seat && previous.board?.move_count === board.move_count - 1) {
    const held = previous.you.rack;
    /** @type {(rack: string[], tile: string) => number} */
    const count = (rack, tile) => rack.filter((each) => each === tile).length;
    const drawn = you.rack.find((tile) => count(you.rack, tile) > count(held, tile));
    if (drawn) note.draws[board.stock_size] ??= drawn;
  }
}
