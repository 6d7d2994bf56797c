import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon, toast, workButton } from "../lib/ui.js";
import { restoreBackup, saveBackup } from "./backup.js";
import { offlineState } from "./install.js";
import { isKept } from "./keeping.js";

/** The start page's card about this device: whether it plays offline, the home screen, and the backup. */
export function deviceCard() {
  const offline = el("p", { role: "status" }, t("site.offline_soon"));
  offlineState().then((outcome) => {
    offline.dataset.offline = outcome;
    offline.className = outcome === "ready" ? "good" : "bad";
    fill(offline, t(`site.offline_${outcome}`));
  });
  const keeping = el("p", { class: "muted" });
  isKept().then((kept) => fill(keeping, t(kept ? "site.kept" : "site.not_kept")));

  const outcome = el("p", { role: "status", "data-restored": true, hidden: true });
  const picker = el("input", { type: "file", hidden: true, onchange: restore });
  const choose = el("button", { "data-action": "restore", onclick: () => picker.click() }, t("site.restore"));

  async function restore() {
    const [file] = picker.files ?? [];
    if (!file) return;
    choose.disabled = true;
    const said = await restoreBackup(file).catch((/** @type {Error} */ error) => error);
    // Otherwise the same file could not be chosen again.
    picker.value = "";
    choose.disabled = outcome.hidden = false;
    outcome.className = said instanceof Error ? "bad" : "good";
    fill(outcome, said instanceof Error ? said.message : said);
  }

  const save = workButton("backup", [icon("download"), t("site.backup")], saveBackup);
  return el(
    "section",
    { class: "card stack", "data-device": true },
    el("h2", {}, t("site.device")),
    offline,
    installOffer(),
    keeping,
    el("div", { class: "actions" }, save, choose, picker),
    outcome,
  );
}

/** Chrome lets a page offer its own button. On iOS it is done from Safari's menu, and gets storage of its own. */
function installOffer() {
  const isIosTab = /** @type {any} */ (navigator).standalone === false && navigator.maxTouchPoints > 0;
  const node = el("div", { class: "stack", hidden: !isIosTab }, el("p", {}, t("site.install_ios")));
  // compat-ok: where the event never comes, the browser's own menu installs.
  addEventListener("beforeinstallprompt", (/** @type {any} */ event) => {
    function install() {
      node.hidden = true;
      event.prompt().catch(toast);
    }
    fill(node, el("button", { "data-action": "install", onclick: install }, icon("plus"), t("site.install")));
    node.hidden = false;
  });
  return node;
}
