// The server's service worker. `server/offline.py` puts `self.kept` above this line.
// Pages always come from the server while it answers. Only when it does not, one that is kept takes their place.

(() => {
  const worker = /** @type {any} */ (self);
  /** @type {{ pages: [pattern: string, html: string][], unreachable: string, files: string[], policy: string }} */
  const { pages, unreachable, files, policy } = worker.kept;
  const CACHE = "okey101 server";
  const NO_PAGES = /^\/(api\/|static\/|locales\/|healthz|metrics)/;
  /** A page that works offline is as good as the server's, so it is not waited for as long. */
  const PATIENCE_MS = { kept: 3000, other: 15_000 };
  const addresses = new Set(files.map((path) => location.origin + path));

  /** @param {Request} request */
  async function page(request) {
    const { pathname } = new URL(request.url);
    const kept = pages.find(([pattern]) => new RegExp(pattern).test(pathname))?.[1];
    /** @type {Response | undefined} */
    const response = await Promise.race([
      fetch(request).catch(() => {}),
      new Promise((giveUp) => setTimeout(giveUp, kept ? PATIENCE_MS.kept : PATIENCE_MS.other)),
    ]);
    // From 502 on, it is a proxy or a tunnel that answers, to say that the server does not.
    if (response && response.status < 502) return response;
    const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy };
    return new Response(kept ?? unreachable, { status: kept ? 200 : 503, headers });
  }

  /** @param {Request} request */
  const file = async (request) =>
    (await caches.match(request.url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);

  async function install() {
    await (await caches.open(CACHE)).addAll(files);
    await worker.skipWaiting();
  }

  async function activate() {
    const cache = await caches.open(CACHE);
    for (const old of await cache.keys()) if (!addresses.has(old.url)) await cache.delete(old);
    await worker.clients.claim();
  }

  worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
  worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (/** @type {any} */ event) => {
    const { request } = event;
    if (addresses.has(request.url)) event.respondWith(file(request));
    else if (request.mode === "navigate" && !NO_PAGES.test(new URL(request.url).pathname))
      event.respondWith(page(request));
  });
})();
