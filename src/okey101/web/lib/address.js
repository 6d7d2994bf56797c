// Addresses are written as a server has them. The static site may be in any folder, and its host has only files.

const toRoot = globalThis.document?.querySelector('meta[name="standalone"]')?.getAttribute("content");

export const hasServer = !toRoot;
/** The path of the start page. */
export const root = toRoot ? new URL(toRoot, location.href).pathname : "/";

/**
 * Where a page or a file is. On the static site `/t/CODE/review?hand=1` is `t/review/?code=CODE&hand=1`.
 * @param {string} path
 */
export function address(path) {
  if (hasServer) return path;
  if (path.startsWith("/static/")) return root + path.slice(1);
  const [route, query] = path.split("?");
  const [, place, code, ...rest] = route.split("/");
  const folders = [place, ...rest].map((name) => name && `${name}/`).join("");
  const search = [code && `code=${code}`, query].filter(Boolean).join("&");
  return root + folders + (search && `?${search}`);
}

/** The code of the table or the pad in this page's address. Empty if it has none. */
export function codeInAddress() {
  const code = hasServer ? location.pathname.split("/")[2] : new URLSearchParams(location.search).get("code");
  return (code ?? "").replace(/\W/g, "").toUpperCase();
}
