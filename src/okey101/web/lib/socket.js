import { watchSilence } from "./silence.js";

const LONGEST_WAIT_MS = 2000;

/**
 * A WebSocket of JSON messages that reconnects by itself, and notices a link that died without closing.
 * @param {string} path
 * @param {{ opened(): void, received(message: any): void, lost(): void, silent(isSilent: boolean): void }} listener
 */
export function keepSocket(path, listener) {
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let retry = 0;
  let stopped = false;
  const silence = watchSilence({ ping: () => send({ type: "ping" }), silent: listener.silent, giveUp: drop });

  function open() {
    if (socket || stopped) return;
    clearTimeout(retry);
    silence.heard();
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    socket.onopen = () => {
      silence.heard();
      listener.opened();
    };
    socket.onclose = drop;
    socket.onmessage = (event) => {
      silence.heard();
      const message = JSON.parse(event.data);
      if (message.type !== "refused") failures = 0;
      if (message.type !== "pong") listener.received(message);
    };
  }

  function close() {
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    silence.stop();
  }

  function drop() {
    if (!socket) return;
    close();
    if (stopped) return;
    listener.lost();
    // The jitter keeps a restarted server from meeting every player in the same instant.
    retry = setTimeout(open, Math.min(LONGEST_WAIT_MS, 150 * 2 ** failures++) * (0.5 + Math.random()));
  }

  /** @param {unknown} message dropped if the socket is down */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    silence.asked();
  }

  const check = () => (socket ? silence.check() : open());
  addEventListener("online", check);
  addEventListener("offline", () => socket && check());
  document.addEventListener("visibilitychange", () => document.hidden || check());
  open();

  return {
    send,
    /** A socket's cookies are those that it was opened with. */
    reconnect() {
      close();
      open();
    },
    stop() {
      stopped = true;
      drop();
    },
  };
}
