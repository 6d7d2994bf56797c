// A strip at the foot of any page, while the game downloads or starts, or if it cannot.

import { el, fill } from "../lib/dom.js";
import { language, loadMessages, t } from "../lib/i18n.js";
import { loadStyles } from "../lib/styles.js";

await Promise.all([loadMessages("site"), loadStyles("/static/standalone/status.css")]);

const words = el("span");
const bar = el("progress");
// Outside the body, which each page fills anew.
const strip = el("aside", { class: "site-status" });
const percent = new Intl.NumberFormat(language, { style: "percent" });

/**
 * @param {"download" | "starting" | "failed"} stage
 * @param {...import("../lib/dom.js").Child} parts
 */
function show(stage, ...parts) {
  if (strip.isConnected && [stage, "failed"].includes(strip.dataset.stage ?? "")) return;
  strip.dataset.stage = stage;
  strip.role = stage === "failed" ? "alert" : null;
  fill(strip, ...parts);
  document.documentElement.append(strip);
}

/** @param {"download" | "starting"} stage */
const hide = (stage) => strip.dataset.stage === stage && strip.remove();

/** In bytes. With none in all, the download is over. @type {(done: number, all: number) => void} */
export function showDownload(done, all) {
  if (!all) return void hide("download");
  fill(words, t("site.downloading", { share: percent.format(done / all) }));
  Object.assign(bar, { max: all, value: done, ariaLabel: t("site.download") });
  show("download", words, bar);
}

/** @param {boolean} isStarting */
export function showStarting(isStarting) {
  if (isStarting) show("starting", t("site.starting"));
  else hide("starting");
}

/** @param {string} cause the browser's own words */
export function showFailure(cause) {
  const again = el(
    "button",
    { "data-action": "start-again", onclick: () => location.reload() },
    t("site.again"),
  );
  show("failed", el("p", {}, t("site.failed"), el("small", { lang: "en" }, cause.slice(-200))), again);
}
