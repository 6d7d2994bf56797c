import { api, Refusal } from "../lib/api.js";
import { sleep } from "../lib/poll.js";

/** @import { Coaching } from "../protocol.js" */

const FIRST_WAIT_MS = 700;
const LONGEST_WAIT_MS = 4000;

/**
 * Asks for a seat's reviews until every ended hand has one. Asking again is harmless, so any refusal is
 * reported and waited out: a full queue drains, and a server restarts.
 * @param {string} code
 * @param {number} hand
 * @param {number} seat
 * @param {(news: Coaching | Refusal) => void} onNews called only with what differs from the last time
 */
export async function followCoaching(code, hand, seat, onNews) {
  let last = "";
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(LONGEST_WAIT_MS, wait * 1.15)) {
    /** @type {Coaching | Refusal} */
    const news = await api(`/api/tables/${code}/reviews`, { hand, seat }).catch((refusal) => refusal);
    if (JSON.stringify(news) !== last) onNews(news);
    last = JSON.stringify(news);
    if (!(news instanceof Refusal) && news.match && !news.reasons_to_come) return;
    await sleep(wait);
  }
}
