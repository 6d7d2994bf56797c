import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toast, workButton } from "../lib/ui.js";
import { games, store } from "./games.js";
import { askServiceWorker, onNewVersion } from "./install.js";

/** Moves to a new version as the start page opens, or offers one that comes later. Never in mid-hand. */
export function updateOffer() {
  const node = el("section", { class: "card stack", "data-update": true, hidden: true });

  async function isInMidHand() {
    const rows = await store.rowsIn("unfinished").catch(() => []);
    return rows.some((row) => row.in_mid_hand);
  }

  async function update() {
    const isDone = await askServiceWorker("update");
    if (isDone) location.reload();
    return isDone;
  }

  /** @param {boolean} isOpening nobody has begun to use the page, so it may reload */
  async function look(isOpening) {
    if (!(await askServiceWorker("is_update_ready"))) return;
    const hasToWait = await isInMidHand();
    if (isOpening && !hasToWait && (await update())) return;
    // A hand may have begun in another tab since.
    const now = async () =>
      (await isInMidHand()) ? look(false) : (await update()) || toast(t("site.update_other_tabs"), "bad");
    fill(
      node,
      el("p", { role: "status" }, t(hasToWait ? "site.update_waits" : "site.update_ready")),
      !hasToWait && workButton("update", t("site.update"), now),
    );
    node.hidden = false;
  }

  onNewVersion(() => look(false));
  games.addEventListener("change", () => look(false));
  look(true);
  return node;
}
