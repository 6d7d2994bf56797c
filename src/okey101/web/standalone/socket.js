// Takes the place of lib/socket.js on the static site. This link cannot drop, so nothing watches it.

import { connect } from "../standalone/engine.js";

/** @type {typeof import("../lib/socket.js").keepSocket} */
export const keepSocket = (path, listener) => {
  const send = connect(path, listener.received);
  // The caller's listener needs what this gives.
  queueMicrotask(listener.opened);
  return { send, reconnect: listener.opened, stop() {} };
};
