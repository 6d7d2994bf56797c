// All that the pages ask of a server, but for lib/socket.js. The static site has standalone/http.js in its place.

import { keepPagesForOffline } from "./offline.js";

keepPagesForOffline();

/**
 * @param {string} path
 * @param {string} [body] JSON, for a POST
 * @returns {Promise<{ ok: boolean, body: any }>} the body is null if no JSON came
 */
export async function request(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  const response = await fetch(path, body === undefined ? {} : post).catch(() => null);
  return { ok: Boolean(response?.ok), body: await response?.json().catch(() => null) };
}

/**
 * The attributes of a link that saves a route's answer as a file.
 * @param {string} path
 * @returns {import("./dom.js").Attributes}
 */
export const downloadLink = (path) => ({ href: path, download: true });
