// The page's side of engine/worker.js, which starts when it is first needed.

import { root } from "../lib/address.js";
import { built } from "./built.js";
import { downloaded } from "./install.js";
import { showFailure, showStarting } from "./status.js";

/** @type {Promise<Worker> | undefined} */
let starting;
/** @type {Map<number, (answer: { ok: boolean, body: any }) => void>} */
const waiting = new Map();
let lastId = 0;
/** @type {(message: any) => void} */
let receive = () => {};

async function start() {
  await downloaded;
  showStarting(true);
  const worker = new Worker(`${root}${built.engine}worker.js`, { type: "module" });
  worker.onerror = (event) => showFailure(event.message ?? "");
  worker.onmessage = ({ data }) => {
    if (data.ready) showStarting(false);
    else if (data.failed) showFailure(data.failed);
    else if (data.text) receive(JSON.parse(data.text));
    else {
      waiting.get(data.id)?.(JSON.parse(data.answer));
      waiting.delete(data.id);
    }
  };
  const tellIfShown = () => worker.postMessage(["shown", !document.hidden]);
  document.addEventListener("visibilitychange", tellIfShown);
  tellIfShown();
  return worker;
}

// A page that the browser kept for its Back button may be of an older version than the store.
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** @param {...unknown} call */
function post(...call) {
  starting ??= start();
  starting.then((worker) => worker.postMessage(call));
}

/**
 * @param {"request" | "download" | "read_backup" | "restore"} method of `okey101.browser.host.Host`
 * @param {...(string | undefined)} given
 * @returns {Promise<{ ok: boolean, body: any }>} the body is a refusal unless it is `ok`
 */
export function ask(method, ...given) {
  return new Promise((resolve) => {
    waiting.set(++lastId, resolve);
    post("ask", lastId, method, ...given);
  });
}

/**
 * @param {string} address of a table's or a pad's socket
 * @param {(message: any) => void} received
 * @returns {(message: unknown) => void} sends a message
 */
export function connect(address, received) {
  receive = received;
  return (message) => post("send", address, JSON.stringify(message));
}
