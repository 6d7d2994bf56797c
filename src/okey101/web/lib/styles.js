import { el } from "./dom.js";

/**
 * Adds a module's own style sheet to the page. Settles once it has loaded, or failed to.
 * @param {string} path
 */
export function loadStyles(path) {
  return new Promise((settle) => {
    document.head.append(el("link", { rel: "stylesheet", href: path, onload: settle, onerror: settle }));
  });
}
