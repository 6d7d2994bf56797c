// Has the browser keep what it needs for when the server cannot be reached. Only HTTPS and localhost allow it.

/** Whoever has just come needs the line for the page itself. */
const AFTER_MS = 1000;

export function keepPagesForOffline() {
  const workers = globalThis.navigator?.serviceWorker;
  if (workers) setTimeout(() => workers.register("/sw.js").catch(() => {}), AFTER_MS);
}

/**
 * Downloads the static site that the server offers, since it is of use just when the server is gone.
 * @param {string} folder
 */
export function keepSiteForOffline(folder) {
  if (/** @type {any} */ (navigator).connection?.saveData) return;
  setTimeout(() => navigator.serviceWorker?.register(`${folder}sw.js`).catch(() => {}), 3 * AFTER_MS);
}

/** The address of that site, if this browser has it whole. */
export async function keptSite() {
  const all = (await navigator.serviceWorker?.getRegistrations()) ?? [];
  return all.find(({ scope, active }) => active && new URL(scope).pathname === "/offline/")?.scope;
}
