// What a lesson, a second try or the daily deal adds to the table. Other games never run it.

/** @import { Connection } from "../lib/connection.js" */
/** @typedef {ReturnType<typeof import("./game.js").mountGame>} Game */
/** @typedef {(game: Game, connection: Connection) => void} MountPractice */

/** @type {Record<import("../protocol.js").Practice["kind"], () => Promise<{ mount: MountPractice }>>} */
export const PRACTICES = {
  lesson: () => import("../lessons/at-table.js"),
  retry: () => import("../retries/at-table.js"),
  daily: () => import("../daily/at-table.js"),
};
