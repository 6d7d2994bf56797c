// The start page fetches the table's page ahead, so that a new table opens with no request for a file.
// The server names that page's HTML, under a versioned address, and then its files (server/pages.py).

import { address, hasServer } from "./address.js";

const named = () => document.querySelector('meta[name="ahead"]')?.getAttribute("content")?.split(" ") ?? [];

/** Puts the table's page into the browser's cache. If that fails, the page is fetched when it is needed. */
export function fetchTableAhead() {
  for (const file of named())
    fetch(file)
      .then((response) => response.blob())
      .catch(() => {});
}

/**
 * Opens the cached page, whereas the table's own address would have to be asked for first.
 * @param {string} code
 */
export function goToTable(code) {
  const [html] = named();
  const url = html ? `${html}#${code}` : address(`/t/${code}`);
  // A lesson or a try that leads to the next is done with, so Back leads past it.
  if (document.body.dataset.practice) location.replace(url);
  else location.assign(url);
}

/** On a page that `goToTable` opened: takes the table's own address, and reloads if the server has a newer page. */
export function takeTableAddress() {
  const { pathname, search, hash } = location;
  if (!hasServer || !pathname.endsWith(".html")) return;
  if (!/^#\w{6}$/.test(hash)) return location.replace("/");
  history.replaceState(null, "", `/t/${hash.slice(1)}`);
  const script = document.querySelector('script[type="module"]')?.getAttribute("src");
  const styles = document.querySelector('link[rel="stylesheet"]')?.getAttribute("href");
  // This costs no time: the socket needs longer to connect.
  fetch(pathname + search, { cache: "no-store" })
    .then(async (response) => {
      const html = await response.text();
      if (response.ok && ![script, styles].every((file) => html.includes(`"${file}"`))) location.reload();
    })
    .catch(() => {});
}
