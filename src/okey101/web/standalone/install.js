// Has the service worker, sw.js, download the site, and follows how far it is.

import { root } from "../lib/address.js";
import { showDownload } from "./status.js";

/** Only HTTPS and localhost have them, and not every private window. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
/** @type {"" | "full" | "cut"} */
let fault = "";

/**
 * Settles when the first download has ended, either way. Without it, files come from the host when needed.
 * @type {Promise<"ready" | "unsupported" | "full" | "cut">}
 */
export const downloaded = install().catch(() => (workers?.controller ? "ready" : "unsupported"));

async function install() {
  if (!workers) return "unsupported";
  const registering = workers.register(`${root}sw.js`);
  // On a server that offers the site, the controller may be the server's own.
  if (workers.controller?.scriptURL === `${location.origin}${root}sw.js`) {
    registering.catch(() => {});
    return "ready";
  }
  const news = new BroadcastChannel(`okey101 download ${root}`);
  news.onmessage = ({ data }) => {
    fault = data.fault ?? "";
    if (!fault) showDownload(data.done, data.all);
  };
  try {
    const { installing, waiting, active } = await registering;
    return (await isActivated(active ?? waiting ?? installing)) ? "ready" : fault || "cut";
  } finally {
    news.close();
    showDownload(0, 0);
  }
}

/** @param {ServiceWorker | null} worker */
async function isActivated(worker) {
  while (worker && worker.state !== "activated" && worker.state !== "redundant")
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  return worker?.state === "activated";
}

/**
 * @param {"is_update_ready" | "update" | "complete"} question the last two answer whether it was done
 * @returns {Promise<boolean>}
 */
export async function askServiceWorker(question) {
  if (!workers || (await downloaded) !== "ready") return false;
  const { active } = await workers.ready;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    active?.postMessage(question, [port2]);
  });
}

/** Whether the site plays offline, or why not. Another app on its host may have cleared what was stored. */
export async function offlineState() {
  const first = await downloaded;
  return first !== "ready" || (await askServiceWorker("complete")) ? first : "cut";
}

/** @param {() => void} listener called when a new version has been downloaded whole */
export const onNewVersion = (listener) => workers?.addEventListener("controllerchange", listener);
