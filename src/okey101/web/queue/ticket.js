import { api, Refusal } from "../lib/api.js";
import { remember } from "../lib/memory.js";
import { becomePlayer } from "../lib/player.js";
import { sleep } from "../lib/poll.js";

/** @import { Ticket, Wait } from "../protocol.js" */

const PAUSE_MS = 1000;
/** Asking again cannot help with these. */
const FINAL_REFUSALS = ["banned", "no_player", "party_is_full", "bad_message"];

/**
 * Keeps a place in the queue by asking for it again and again, and goes to the table once there is one.
 * @param {Wait} wish
 * @param {(news: Ticket | Refusal) => void} onNews
 */
export function holdPlace(wish, onNews) {
  let over = false;
  /** Requests go one at a time, so that none can put the player back after they have left. @type {Promise<unknown>} */
  let latest = Promise.resolve();

  /** @type {(path: string, body: object) => Promise<Ticket | void>} */
  function ask(path, body) {
    const asked = latest.then(async () => {
      if (over) return;
      await becomePlayer();
      /** @type {Ticket} */
      const ticket = await api(path, body);
      over = ticket.table !== null || path.endsWith("leave");
      if (ticket.table) {
        remember("matched-to", ticket.table);
        // Back must not lead into the queue again.
        location.replace(`/t/${ticket.table}`);
      }
      return ticket;
    });
    latest = asked.catch(() => {});
    return asked;
  }

  async function keepAsking() {
    while (!over) {
      const news = await ask("/api/queue", wish).catch((/** @type {Refusal} */ refusal) => refusal);
      if (news && !over) onNews(news);
      if (news instanceof Refusal && FINAL_REFUSALS.includes(news.code)) return;
      await sleep(PAUSE_MS);
    }
  }

  keepAsking();
  return {
    /** @param {NonNullable<Wait["accept"]>} accept */
    accept: (accept) => ask("/api/queue", { ...wish, accept }),
    /** Gives up the place and goes there, unless a table came first. @param {string} address */
    async leaveFor(address) {
      // A place that is not asked for soon ends by itself.
      const ticket = await ask("/api/queue/leave", {}).catch(() => ({ table: null }));
      if (ticket && !ticket.table) location.replace(address);
    },
  };
}
