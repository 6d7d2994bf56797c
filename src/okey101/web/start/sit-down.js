import { goToTable } from "../lib/ahead.js";
import { api } from "../lib/api.js";
import { recall } from "../lib/memory.js";
import { becomePlayer } from "../lib/player.js";
import { keepSeat, keepToken } from "../lib/tokens.js";
import { ownName } from "../room/name.js";

/**
 * Has a route make a table for this browser's player, and goes to it. Throws a `Refusal`.
 * The page must have the messages of `room`.
 * @param {string} path a route that takes a `name` and answers with a `Created`
 * @param {object} body the rest of what it takes
 * @param {number} [seat]
 */
export async function sitDown(path, body, seat = 0) {
  await becomePlayer(recall("name", "").trim());
  const { code, token } = await api(path, { name: ownName(), ...body });
  // Only a browser that refuses cookies gets one.
  keepToken(code, token ?? null);
  keepSeat(code, seat);
  goToTable(code);
}

/**
 * The same, at a new table for a match.
 * @param {import("../protocol.js").Settings} settings
 * @param {import("../room/seats.js").Level[] | null} bots null waits for friends
 */
export const sitAtNewTable = (settings, bots) =>
  sitDown("/api/tables", { settings, bots, private_chat: true });
