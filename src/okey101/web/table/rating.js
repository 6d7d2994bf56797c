import { api } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { signed } from "../lib/score.js";

const TRIES = 8;
const PAUSE_MS = 1000;

/**
 * What a matched game did to one's rating. The server works it out a moment after the end.
 * @param {string} code
 */
export function ratingLine(code) {
  const line = el("p", { class: "rating-line", role: "status", hidden: true });

  /** @param {number} left */
  async function ask(left) {
    /** @type {import("../protocol.js").OwnRating | null} */
    const own = await api("/api/player/rating").catch(() => null);
    const change = own?.changes.find((each) => each.code === code);
    if (!change) return left > 1 && setTimeout(ask, PAUSE_MS, left - 1);
    const words = t("table.rating", { rating: change.after, change: signed(change.after - change.before) });
    fill(line, words, own?.provisional && ` · ${t("common.provisional")}`);
    line.hidden = false;
  }

  ask(TRIES);
  return line;
}
