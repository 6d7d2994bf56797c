import { hasServer } from "../lib/address.js";
import { api } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadMe } from "../lib/player.js";
import { keepFresh } from "../lib/poll.js";
import { icon, workButton } from "../lib/ui.js";
import { startTry } from "./button.js";

/** The day may turn while the page is open. */
const REFRESH_MS = 60_000;

/** @returns {Promise<import("../protocol.js").DecisionAt[]>} */
async function dueMistakes() {
  if (!hasServer) return (await import("./on-device.js")).dueOnDevice();
  return (await loadMe()).player ? (await api("/api/retries")).due : [];
}

/** The start page's card for the player's mistakes that are due. It is hidden while there are none. */
export function retriesOffer() {
  const title = el("b");
  const words = el("span", {}, title, el("small", {}, t("start.retry_about")));
  const button = workButton("retries", [icon("undo"), words, icon("next")], begin, "start-offer");
  button.hidden = true;

  async function show() {
    const due = await dueMistakes();
    title.textContent = t(due.length === 1 ? "start.retry_one" : "start.retry_many", { count: due.length });
    button.hidden = !due.length;
    return due;
  }

  async function begin() {
    // Another device may have done some meanwhile.
    const [first] = await show();
    if (!first) return;
    await startTry(first, true).catch((refusal) => {
      refresh();
      throw refusal;
    });
  }

  // The start page itself says when the server is out of reach.
  const refresh = () => show().catch(() => {});
  keepFresh(REFRESH_MS, show);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  return button;
}
