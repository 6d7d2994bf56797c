import { el } from "./dom.js";
import { packed } from "./packed.js";

/**
 * Adds a module's own style sheet to the page. Settles once it has loaded, or failed to.
 * A sheet that is named in the call itself is already a part of the page's.
 * @param {string} path
 */
export async function loadStyles(path) {
  if (packed.styles.includes(path)) return;
  await new Promise((settle) => {
    document.head.append(el("link", { rel: "stylesheet", href: path, onload: settle, onerror: settle }));
  });
}
