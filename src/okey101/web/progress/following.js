import { hasServer } from "../lib/address.js";
import { api } from "../lib/api.js";
import { sleep } from "../lib/poll.js";

/** @import { Refusal } from "../lib/api.js" */
/** @import { Progress } from "../protocol.js" */

/** On the static site each request makes a review, so there is nothing to wait for. */
const PAUSE_MS = hasServer ? 1500 : 0;
const PAUSE_AFTER_FAILURE_MS = 5000;

/** @param {number} pause in milliseconds, after which it also waits for the page to be in view */
async function rest(pause) {
  await sleep(pause);
  while (document.hidden)
    await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
}

/**
 * Gives the figures at once, and then asks for reviews until no hand waits. A failure is waited out.
 * @param {(progress: Progress) => void} show
 * @param {(refusal: Refusal) => void} failed
 */
export async function followProgress(show, failed) {
  for (let asked = 0; ; ) {
    /** @type {Progress | Refusal} */
    const news = await (asked ? api("/api/progress/reviews", {}) : api("/api/progress")).catch((no) => no);
    if (news instanceof Error) {
      failed(news);
      if (news.code === "no_player") return;
      await rest(PAUSE_AFTER_FAILURE_MS);
    } else {
      show(news);
      if (!news.waiting) return;
      await rest(asked++ ? PAUSE_MS : 0);
    }
  }
}
