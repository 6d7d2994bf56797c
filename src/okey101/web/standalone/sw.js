// The static site's service worker. The build puts `self.release` above this line.
//
// It stores its own release whole, but serves the one that is marked as current, until the start page asks for
// the update. So a version never changes under a hand, even if every tab was closed meanwhile. Files are stored
// by their hash: two releases share what they have in common, and a download that was cut goes on where it was.

/** @typedef {{ hash: string, size: number, type: string }} Listed */
/** @typedef {{ version: string, pages: Record<string, string>, files: Record<string, Listed> }} Release */

const worker = /** @type {any} */ (self);
/** @type {Release} */
const latest = worker.release;
const folder = new URL(worker.registration.scope);
const CURRENT = `${folder}stored/current`;
const AT_ONCE = 6;
/** A download that has brought nothing for so long is given up, and goes on at the next visit. */
const STALL_MS = 20_000;

const openCache = () => caches.open(`okey101 ${folder.pathname}`);
/** @type {(file: Listed) => string} */
const keyOf = (file) => `${folder}stored/${file.hash}`;

/** @type {Promise<Release> | undefined} */
let known;
function current() {
  known ??= openCache()
    .then((cache) => cache.match(CURRENT))
    .then((found) => found?.json() ?? latest);
  return known;
}

/**
 * Gives a file from the cache, where it puts it first if need be. One that has not its hash is an error.
 * @param {string} path
 * @param {Listed} file
 * @param {(bytes: number) => void} [arrived]
 * @param {AbortSignal} [signal]
 */
async function stored(path, file, arrived = () => {}, signal) {
  const cache = await openCache();
  const found = await cache.match(keyOf(file));
  if (found) {
    arrived(file.size);
    return found;
  }
  const response = await fetch(`${folder}${path}?v=${file.hash.slice(0, 12)}`, { cache: "no-cache", signal });
  const counter = new TransformStream({
    transform(chunk, onward) {
      arrived(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const body = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== file.hash)
    throw new Error(`${path} is not the file of this release`);
  const checked = new Response(body, { headers: { "Content-Type": file.type } });
  await cache.put(keyOf(file), checked.clone());
  return checked;
}

/**
 * Stores every file of a release, and tells the pages how far it is.
 * @param {Release} release
 */
async function download(release) {
  const news = new BroadcastChannel(`okey101 download ${folder.pathname}`);
  const left = Object.entries(release.files).sort(([, a], [, b]) => a.size - b.size);
  const all = left.reduce((sum, [, file]) => sum + file.size, 0);
  let done = 0;
  const tell = () => news.postMessage({ done, all });
  const telling = setInterval(tell, 100);
  const stalled = new AbortController();
  let patience = 0;
  /** @param {number} bytes */
  function arrived(bytes) {
    done += bytes;
    clearTimeout(patience);
    patience = setTimeout(() => stalled.abort(), STALL_MS);
  }
  async function work() {
    for (let next = left.pop(); next; next = left.pop()) await stored(...next, arrived, stalled.signal);
  }
  arrived(0);
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  } catch (error) {
    news.postMessage({ fault: /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "cut" });
    throw error;
  } finally {
    clearInterval(telling);
    clearTimeout(patience);
  }
}

/** @param {Release} release */
async function makeCurrent(release) {
  const cache = await openCache();
  await cache.put(CURRENT, new Response(JSON.stringify(release)));
  known = Promise.resolve(release);
  // A still newer release may be storing its files.
  if (worker.registration.installing || worker.registration.waiting) return;
  const files = [release, latest].flatMap((each) => Object.values(each.files));
  const needed = new Set([CURRENT, ...files.map(keyOf)]);
  for (const { url } of await cache.keys()) if (!needed.has(url)) await cache.delete(url);
}

/** What a start page may ask, by its tab's id. @type {Record<string, (tab: string) => Promise<boolean>>} */
const questions = {
  is_update_ready: async () => (await current()).version !== latest.version,

  /** It does nothing while any other page of the site is open, which would go on with files of two releases. */
  async update(tab) {
    await download(latest);
    /** @type {{ id: string, url: string }[]} */
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    if (tabs.some(({ id, url }) => id !== tab && url.startsWith(folder.href))) return false;
    await makeCurrent(latest);
    return true;
  },

  /** Stores again what has been cleared. */
  async complete() {
    const release = await current();
    const there = new Set((await (await openCache()).keys()).map(({ url }) => url));
    if (!Object.values(release.files).every((file) => there.has(keyOf(file)))) await download(release);
    if (!there.has(CURRENT)) await makeCurrent(release);
    return true;
  },
};

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.slice(folder.pathname.length);
  const { pages, files } = await current();
  const html = pages[path.replace(/(^|\/)$/, "$1index.html")];
  if (html) return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  if (pages[`${path}/index.html`]) return Response.redirect(request.url.replace(/(?=[?#]|$)/, "/"));
  return Object.hasOwn(files, path) ? stored(path, files[path]) : fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) =>
  event.waitUntil(download(latest).then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(Promise.all([current().then(makeCurrent), worker.clients.claim()])),
);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(folder.href)) event.respondWith(answer(request));
});
worker.addEventListener("message", (/** @type {any} */ event) => {
  const reply = questions[event.data](event.source.id);
  event.waitUntil(reply.catch(() => false).then((done) => event.ports[0].postMessage(done)));
});
