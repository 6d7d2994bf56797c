// Runs `okey101.browser.host` for one page. The page's side is standalone/engine.js.

import { addNumpy, startPython } from "./python.js";
import { openStore } from "./store.js";

/** The routes that come to the solver. */
const SOLVING = /^\/api\/(solve|progress\/reviews|retries|tables\/\w+\/(hands|reviews))/;

const store = openStore(new URL(".", import.meta.url).pathname, () => inTurn(wake));
let isInView = true;
let timer = 0;
let hasSolver = false;
/** @type {import("./pyodide.js").Python} */
let python;
/** @type {any} */
let host;

async function start() {
  python = await startPython();
  const indexedDb = python.pyimport("okey101.browser.indexed_db").IndexedDb(store);
  host = python
    .pyimport("okey101.browser.host")
    .Host(indexedDb, (/** @type {string} */ text) => postMessage({ text }));
  postMessage({ ready: true });
}

async function addSolver() {
  if (hasSolver) return;
  await addNumpy(python);
  host.warm_up();
  hasSolver = true;
}

/** After a failure nothing more is done, and the page offers to start again. */
let latest = start();
latest.catch(fail);

/** @param {unknown} error */
function fail(error) {
  postMessage({ failed: String(error) });
}

/**
 * The host takes one call at a time. After each, the timer is set for what is due next.
 * @param {() => unknown} work
 */
function inTurn(work) {
  latest = latest.then(work).then(() => {
    clearTimeout(timer);
    const seconds = isInView ? host.wait() : undefined;
    if (seconds !== undefined) timer = setTimeout(() => inTurn(wake), seconds * 1000);
  });
  latest.catch(fail);
}

/** A page that is out of view stands still, as a table does when nobody is at it. */
const wake = () => isInView && host.wake();

/** @type {{ [name: string]: (...given: any[]) => unknown }} */
const calls = {
  /** @type {(id: number, method: "request" | "download" | "read_backup" | "restore", ...given: string[]) => Promise<void>} */
  async ask(id, method, ...given) {
    if (SOLVING.test(given[0])) await addSolver();
    postMessage({ id, answer: await host[method](...given) });
  },
  /** @type {(address: string, text: string) => Promise<void>} */
  async send(address, text) {
    // A daily deal's code begins so, and picking the deal takes the solver.
    if (address.startsWith("/api/tables/GN")) await addSolver();
    await host.receive(address, text);
    // The first message is the greeting, so this is done while the player looks at the rack.
    if (address.startsWith("/api/tables/")) await addSolver();
  },
  /** @param {boolean} isShown */
  shown(isShown) {
    isInView = isShown;
    if (isShown) host.came_back();
    return wake();
  },
};

addEventListener("message", ({ data: [name, ...given] }) => inTurn(() => calls[name](...given)));
